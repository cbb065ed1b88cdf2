name: Lock
type: gear
icon: padlock
system:
  description: <p>A padlock the size of a fist, with what the seller swears is the only key.</p>
  price: 84
  load: item
  bundle: 3
