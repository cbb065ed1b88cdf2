name: Miner
type: profession
icon: miner
system:
  description: <p>You went down at seven years old, and always left a crust for the things that knock.</p>
  walk: ranger
  modifiers:
    - { target: skill.architecture, value: 2 }
  knacks:
    - { name: Sensing Bad Air, chance: 4 }
  trappings:
    - { key: pick, quantity: 1 }
    - { key: candle, quantity: 5 }
