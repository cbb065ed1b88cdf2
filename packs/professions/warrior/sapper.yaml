name: Sapper
type: profession
icon: dig-hole
system:
  description: <p>You dug toward the enemy in the dark, stopping often to listen for him digging toward you.</p>
  walk: warrior
  modifiers:
    - { target: skill.architecture, value: 2 }
  knacks:
    - { name: Undermining, chance: 3 }
  trappings:
    - { key: pick, quantity: 1 }
    - { key: shovel, quantity: 1 }
    - { key: candle, quantity: 3 }
