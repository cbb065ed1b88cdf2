name: Sexton
type: profession
icon: tombstone
system:
  description: <p>You put them down and rang the bell. Lately you had been putting some of them down twice.</p>
  walk: academic
  modifiers:
    - { target: skill.architecture, value: 1 }
    - { target: skill.search, value: 1 }
  knacks:
    - { name: Burial Customs, chance: 4 }
  trappings:
    - { key: shovel, quantity: 1 }
    - { key: lantern, quantity: 1 }
    - { key: lamp-oil, quantity: 1 }
