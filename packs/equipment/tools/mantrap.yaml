name: Mantrap
type: gear
icon: wolf-trap
system:
  description: <p>Iron jaws, set at the height of a shin.</p>
  price: 180
  load: oversized
