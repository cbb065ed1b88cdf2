name: Shepherd
type: profession
icon: shepherds-crook
system:
  description: <p>You counted them every night. One winter there kept being one too many.</p>
  walk: ranger
  modifiers:
    - { target: skill.bushcraft, value: 1 }
    - { target: skill.climb, value: 1 }
  knacks:
    - { name: Reading the Weather, chance: 4 }
  trappings:
    - { key: shepherds-crook, quantity: 1 }
    - { key: sling, quantity: 1 }
    - { key: sling-bullets, quantity: 20 }
    - { key: dog, quantity: 1 }
