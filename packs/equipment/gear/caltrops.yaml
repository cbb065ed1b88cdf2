name: Caltrops
type: gear
icon: caltrops
system:
  description: <p>A bagful of iron thorns. Remember which way you mean to leave.</p><p>Up to four who cross them save against Paralysis, or take 1d2 damage and are slowed for 1 turn.</p>
  price: 24
  load: item
  bundle: 3
  save: paralysis
  targets: 4
  usedUp: true
  effects:
    - { kind: damage, formula: 1d2, tags: [melee], onSave: negates }
    - { kind: condition, status: slowed, duration: "1", unit: turns, onSave: negates }
