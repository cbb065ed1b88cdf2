name: Backpack
type: gear
icon: backpack
system:
  description: <p>Cowhide with the hair on, and straps that find the bone.</p>
  price: 36
  load: none
  capacity: 10
