name: Razor
type: gear
icon: razor
system:
  description: <p>Men pay to have it held to their throats.</p>
  price: 12
  load: none
