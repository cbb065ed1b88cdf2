name: Fine Clothes
type: gear
icon: ample-dress
system:
  description: <p>Slashed satin and a lace collar. Doors open, and prices double.</p>
  price: 720
  load: none
