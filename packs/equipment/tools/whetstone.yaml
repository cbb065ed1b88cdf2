name: Whetstone
type: gear
icon: stone-block
system:
  description: <p>Gives the hands something to do on the night before.</p>
  price: 3
  load: none
