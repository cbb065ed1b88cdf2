name: Wooden Holy Symbol
type: gear
icon: holy-symbol
system:
  description: <p>A whittled sun on a bootlace. The god is said not to mind.</p>
  price: 12
  load: none
