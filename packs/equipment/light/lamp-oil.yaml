name: Lamp Oil
type: gear
icon: square-bottle
system:
  description: <p>A flask of something that used to be a whale.</p>
  price: 5
  load: item
  bundle: 3
