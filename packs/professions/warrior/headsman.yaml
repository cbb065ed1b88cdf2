name: Headsman
type: profession
icon: executioner-hood
system:
  description: <p>Nobody would drink with you, but they came round after dark to have their bones set.</p>
  walk: warrior
  modifiers:
    - { target: skill.firstAid, value: 1 }
  knacks:
    - { name: Anatomy, chance: 3 }
    - { name: Putting the Question, chance: 3 }
  trappings:
    - { key: hand-axe, quantity: 1 }
    - { key: whetstone, quantity: 1 }
    - { key: rope, quantity: 1 }
