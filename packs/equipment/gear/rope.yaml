name: Rope
type: gear
icon: rope-coil
system:
  description: <p>Fifty feet of hemp. The drop is usually sixty.</p>
  price: 36
  load: item
