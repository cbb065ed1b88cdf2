name: Ensign
type: profession
icon: tattered-banner
system:
  description: <p>You swore to die before you gave up the colours. They make an excellent shirt.</p>
  walk: warrior
  modifiers:
    - { target: skill.climb, value: 1 }
  knacks:
    - { name: Heraldry, chance: 3 }
    - { name: Rallying Men, chance: 3 }
  trappings:
    - { key: rapier, quantity: 1 }
    - { key: plumed-hat, quantity: 1 }
