name: Saw
type: gear
icon: hand-saw
system:
  description: <p>Sold for timber. The surgeon buys the same one.</p>
  price: 36
  load: item
