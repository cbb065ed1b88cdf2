name: Clockmaker
type: profession
icon: pocket-watch
system:
  description: <p>The city was so pleased with its clock that there was talk of putting out your eyes.</p>
  walk: academic
  modifiers:
    - { target: skill.tinker, value: 3 }
  trappings:
    - { key: iron-file, quantity: 1 }
    - { key: magnifying-glass, quantity: 1 }
    - { key: hourglass, quantity: 1 }
