name: Watchman
type: profession
icon: old-lantern
system:
  description: <p>Every hour for nine years you announced that all was well.</p>
  walk: warrior
  modifiers:
    - { target: skill.search, value: 2 }
  knacks:
    - { name: Knowing the Streets, chance: 3 }
  trappings:
    - { key: cudgel, quantity: 1 }
    - { key: lantern, quantity: 1 }
    - { key: lamp-oil, quantity: 1 }
    - { key: handbell, quantity: 1 }
