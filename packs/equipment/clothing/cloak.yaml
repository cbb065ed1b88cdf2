name: Cloak
type: gear
icon: cloak
system:
  description: <p>A roof, a bed and a hiding place for one drawn blade.</p>
  price: 24
  load: none
