name: Salt
type: gear
icon: powder
system:
  description: <p>Keeps pork in and, poured along a sill, is thought to keep other things out.</p>
  price: 4
  load: none
