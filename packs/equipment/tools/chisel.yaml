name: Chisel
type: gear
icon: chisel
system:
  description: <p>Cuts a name into a tomb, or takes one off.</p>
  price: 12
  load: item
  bundle: 5
