name: Steel Holy Symbol
type: gear
icon: heraldic-sun
system:
  description: <p>Will come through the fire, even if you do not.</p>
  price: 120
  load: none
