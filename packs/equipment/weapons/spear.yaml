name: Spear
type: weapon
icon: barbed-spear
system:
  description: <p>Brace it against a charge, jab from the second rank, or throw it and run.</p>
  price: 60
  load: item
  kind: melee
  damage: 1d6
  range: { short: 10, medium: 20, long: 60 }
  braces: true
