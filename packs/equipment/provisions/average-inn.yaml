name: Night at an Average Inn
type: gear
icon: bed
system:
  description: <p>A door that bolts, and sheets changed within living memory.</p>
  price: 60
  load: none
