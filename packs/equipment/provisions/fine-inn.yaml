name: Night at a Fine Inn
type: gear
icon: pillow
system:
  description: <p>Feathers, a fire, and a landlord who informs only on the best people.</p>
  price: 300
  load: none
