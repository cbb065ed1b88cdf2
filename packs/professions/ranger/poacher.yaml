name: Poacher
type: profession
icon: rabbit
system:
  description: <p>His lordship never counted the hares until you got greedy.</p>
  walk: ranger
  modifiers:
    - { target: skill.stealth, value: 1 }
    - { target: skill.bushcraft, value: 1 }
  knacks:
    - { name: Setting Snares, chance: 4 }
  trappings:
    - { key: snare, quantity: 5 }
    - { key: sack, quantity: 1 }
    - { key: sling, quantity: 1 }
    - { key: sling-bullets, quantity: 20 }
