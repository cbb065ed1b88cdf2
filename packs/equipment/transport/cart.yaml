name: Cart
type: gear
icon: cartwheel
system:
  description: <p>Two wheels and no springs. The beast is extra.</p>
  price: 600
  load: none
