name: Whaler
type: profession
icon: sperm-whale
system:
  description: <p>You were left to winter on the ice with seven others, and do not discuss the menu.</p>
  walk: ranger
  modifiers:
    - { target: skill.climb, value: 1 }
    - { target: skill.openDoors, value: 1 }
  knacks:
    - { name: Seamanship, chance: 3 }
  trappings:
    - { key: spear, quantity: 1 }
    - { key: winter-clothes, quantity: 1 }
    - { key: lamp-oil, quantity: 2 }
