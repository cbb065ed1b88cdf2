name: Drover
type: profession
icon: cow
system:
  description: <p>You walked beef three hundred miles to market, and seldom tasted it.</p>
  walk: ranger
  modifiers:
    - { target: skill.bushcraft, value: 2 }
  knacks:
    - { name: Handling Beasts, chance: 4 }
  trappings:
    - { key: staff, quantity: 1 }
    - { key: dog, quantity: 1 }
    - { key: bedroll, quantity: 1 }
