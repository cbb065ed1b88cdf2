name: Rock
type: weapon
icon: rock
system:
  description: <p>The opening argument of every riot.</p>
  price: 0
  load: item
  kind: thrown
  damage: 1d2
  range: { short: 10, medium: 20, long: 30 }
  bundle: 5
  tags: [blunt]
