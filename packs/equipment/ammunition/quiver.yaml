name: Quiver
type: gear
icon: quiver
system:
  description: <p>Holds twenty, with a flap against the rain.</p>
  price: 60
  load: none
