name: Fen Fowler
type: profession
icon: duck
system:
  description: <p>Dutchmen drained your livelihood and planted it with cabbages.</p>
  walk: ranger
  modifiers:
    - { target: skill.stealth, value: 1 }
    - { target: skill.bushcraft, value: 1 }
  knacks:
    - { name: Crossing Marshes, chance: 4 }
  trappings:
    - { key: net, quantity: 1 }
    - { key: ten-foot-pole, quantity: 1 }
    - { key: riding-boots, quantity: 1 }
