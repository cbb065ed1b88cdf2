name: Hand Axe
type: weapon
icon: hatchet
system:
  description: <p>Splits kindling, and flies well enough across a room.</p>
  price: 120
  load: item
  kind: melee
  damage: 1d6
  range: { short: 10, medium: 20, long: 30 }
