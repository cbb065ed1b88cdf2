name: Coiner
type: profession
icon: two-coins
system:
  description: <p>You did what the king does to the currency, but in his case it is not treason.</p>
  walk: rogue
  modifiers:
    - { target: skill.tinker, value: 2 }
  knacks:
    - { name: Spotting False Coin, chance: 4 }
  trappings:
    - { key: shears, quantity: 1 }
    - { key: iron-file, quantity: 1 }
    - { key: scales, quantity: 1 }
