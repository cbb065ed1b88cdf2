name: Manacles
type: gear
icon: manacles
system:
  description: <p>Worn bright on the inside.</p>
  price: 120
  load: item
