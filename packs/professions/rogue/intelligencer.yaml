name: Intelligencer
type: profession
icon: spy
system:
  description: <p>You reported to a man who reported to a man who has been beheaded.</p>
  walk: rogue
  modifiers:
    - { target: skill.search, value: 1 }
    - { target: skill.languages, value: 1 }
  knacks:
    - { name: Ciphers, chance: 3 }
  trappings:
    - { key: cloak, quantity: 1 }
    - { key: stiletto, quantity: 1 }
    - { key: paper, quantity: 3 }
