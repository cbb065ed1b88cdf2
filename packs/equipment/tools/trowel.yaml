name: Trowel
type: gear
icon: trowel
system:
  description: <p>Some things are best dealt with by bricking them up.</p>
  price: 12
  load: item
  bundle: 3
