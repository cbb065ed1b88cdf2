name: Receiver
type: profession
icon: shiny-purse
system:
  description: <p>People kept finding things, and you had not the heart to ask where.</p>
  walk: rogue
  modifiers:
    - { target: skill.search, value: 1 }
  knacks:
    - { name: Appraising, chance: 4 }
    - { name: Underworld Names, chance: 3 }
  trappings:
    - { key: scales, quantity: 1 }
    - { key: magnifying-glass, quantity: 1 }
