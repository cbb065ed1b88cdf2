name: Magnifying Glass
type: gear
icon: magnifying-glass
system:
  description: <p>Reveals that the flea is a monster too.</p>
  price: 120
  load: none
