name: Alchemist
type: profession
icon: round-bottom-flask
system:
  description: <p>You turned a considerable amount of gold into smoke.</p>
  walk: academic
  modifiers:
    - { target: skill.tinker, value: 1 }
    - { target: skill.languages, value: 1 }
  knacks:
    - { name: Alchemy, chance: 3 }
  trappings:
    - { key: alembic, quantity: 1 }
    - { key: tongs, quantity: 1 }
    - { key: vial, quantity: 3 }
