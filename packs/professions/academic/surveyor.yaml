name: Surveyor
type: profession
icon: pencil-ruler
system:
  description: <p>Wherever you measured a common, it vanished. Villagers took to meeting you with dogs.</p>
  walk: academic
  modifiers:
    - { target: skill.architecture, value: 2 }
  knacks:
    - { name: Mapmaking, chance: 4 }
  trappings:
    - { key: plumb-line, quantity: 1 }
    - { key: iron-chain, quantity: 1 }
    - { key: local-map, quantity: 1 }
