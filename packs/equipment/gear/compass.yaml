name: Compass
type: gear
icon: compass
system:
  description: <p>Points north, except in certain barrows.</p>
  price: 240
  load: none
