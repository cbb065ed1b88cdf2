name: Poor Scholar
type: profession
icon: graduate-cap
system:
  description: <p>You waited on richer students at table, and sat their examinations.</p>
  walk: academic
  modifiers:
    - { target: skill.languages, value: 2 }
  knacks:
    - { name: Disputation, chance: 3 }
  trappings:
    - { key: blank-book, quantity: 1 }
    - { key: candle, quantity: 3 }
    - { key: quill, quantity: 1 }
