name: Wooden Spike
type: gear
icon: heart-stake
system:
  description: <p>Sold as a tent peg. Some villages buy a great many, and own no tents.</p>
  price: 1
  load: item
  bundle: 10
