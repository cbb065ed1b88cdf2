name: Pedlar
type: profession
icon: bindle
system:
  description: <p>Ribbons, pins and news, all slightly soiled.</p>
  walk: ranger
  modifiers:
    - { target: skill.languages, value: 1 }
    - { target: skill.bushcraft, value: 1 }
  knacks:
    - { name: Haggling, chance: 3 }
  trappings:
    - { key: backpack, quantity: 1 }
    - { key: needle-and-thread, quantity: 1 }
    - { key: steel-mirror, quantity: 1 }
    - { key: almanac, quantity: 1 }
