name: Pouch
type: gear
icon: swap-bag
system:
  description: <p>Hangs from the belt by a string that any child could cut.</p>
  price: 5
  load: none
  capacity: 2
