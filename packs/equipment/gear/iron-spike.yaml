name: Iron Spike
type: gear
icon: nails
system:
  description: <p>Holds a rope to a wall, or a door against whatever is pushing.</p>
  price: 3
  load: item
  bundle: 10
