name: Rat Catcher
type: profession
icon: rat
system:
  description: <p>You always left one breeding pair. A tradesman must think of the future.</p>
  walk: rogue
  modifiers:
    - { target: skill.search, value: 1 }
    - { target: skill.stealth, value: 1 }
  knacks:
    - { name: Knowing the Drains, chance: 4 }
  trappings:
    - { key: dog, quantity: 1 }
    - { key: ratsbane, quantity: 1 }
    - { key: sack, quantity: 1 }
