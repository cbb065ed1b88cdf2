name: Dart
type: weapon
icon: dart
system:
  description: <p>A foot long and weighted behind the barb. Not the tavern kind.</p>
  price: 12
  load: item
  kind: thrown
  damage: 1d4
  range: { short: 10, medium: 20, long: 30 }
  bundle: 5
