name: Iron File
type: gear
icon: metal-bar
system:
  description: <p>One bar a night, and it fits inside a loaf.</p>
  price: 12
  load: none
