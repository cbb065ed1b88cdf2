name: Cart
type: hireling
icon: cartwheel
system:
  description: <p>Holds more than you have any right to find. It needs a beast between the shafts.</p>
  role: cart
  hp: { value: 15, max: 15 }
  speed: 90
  morale: 12
  capacity: 150
