name: Scales
type: gear
icon: scales
system:
  description: <p>With one set of weights for buying and another for selling.</p>
  price: 48
  load: item
