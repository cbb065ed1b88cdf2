name: Blacksmith
type: profession
icon: anvil
system:
  description: <p>The army took your iron, then your anvil, and then it seemed simplest to go along.</p>
  walk: warrior
  modifiers:
    - { target: skill.tinker, value: 1 }
    - { target: skill.openDoors, value: 1 }
  knacks:
    - { name: Smithing, chance: 4 }
  trappings:
    - { key: smiths-hammer, quantity: 1 }
    - { key: tongs, quantity: 1 }
    - { key: horseshoe, quantity: 4 }
