name: Surgeon's Tools
type: gear
icon: scalpel
system:
  description: <p>Knives, a bullet probe, and a strap with tooth marks in it.</p>
  price: 240
  load: item
