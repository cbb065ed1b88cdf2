name: Warhorse
type: gear
icon: cavalry
system:
  description: <p>Stands gunfire, treads on the fallen, and bites grooms.</p>
  price: 6000
  load: none
