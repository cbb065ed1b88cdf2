name: Henbane Drops
type: gear
icon: vial
system:
  description: <p>One dose, sold for toothache. It goes unnoticed in strong ale.</p>
  price: 180
  load: none
  poison: henbane
