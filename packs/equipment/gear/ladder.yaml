name: Ladder
type: gear
icon: ladder
system:
  description: <p>Ten feet long, and hard to explain after dark.</p>
  price: 120
  load: oversized
