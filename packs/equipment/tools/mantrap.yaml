name: Mantrap
type: gear
icon: wolf-trap
system:
  description: <p>Iron jaws, set at the height of a shin.</p><p>Whoever treads in it saves against Paralysis, or takes 1d6 damage and is held for 1d4 rounds.</p>
  price: 180
  load: oversized
  save: paralysis
  targets: 1
  effects:
    - { kind: damage, formula: 1d6, tags: [melee], onSave: negates }
    - { kind: condition, status: held, duration: 1d4, unit: rounds, onSave: negates }
