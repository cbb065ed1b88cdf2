name: Unfrocked Priest
type: profession
icon: prayer
system:
  description: <p>The doctrine changed three times in ten years, and you were once a week late.</p>
  walk: academic
  modifiers:
    - { target: skill.languages, value: 1 }
  knacks:
    - { name: Theology, chance: 4 }
    - { name: Preaching, chance: 3 }
  trappings:
    - { key: prayer-book, quantity: 1 }
    - { key: wooden-holy-symbol, quantity: 1 }
    - { key: wine, quantity: 1 }
