name: Short Bow
type: weapon
icon: pocket-bow
system:
  description: <p>Quiet, quick, and easily hidden from a gamekeeper.</p>
  price: 300
  load: item
  kind: bow
  damage: 1d6
  twoHanded: true
  range: { short: 50, medium: 300, long: 450 }
  ammunition: arrow
