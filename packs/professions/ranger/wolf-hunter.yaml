name: Wolf Hunter
type: profession
icon: wolf-head
system:
  description: <p>The bounty was paid by the paw. One morning you opened the bag and found a hand.</p>
  walk: ranger
  modifiers:
    - { target: skill.bushcraft, value: 1 }
    - { target: skill.stealth, value: 1 }
  knacks:
    - { name: Tracking, chance: 3 }
  trappings:
    - { key: spear, quantity: 1 }
    - { key: wolfsbane, quantity: 1 }
    - { key: cloak, quantity: 1 }
