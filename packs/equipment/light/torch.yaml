name: Torch
type: gear
icon: torch
system:
  description: "<p>Tow and pitch on a stick: an hour of light and a night of coughing.</p>"
  price: 1
  load: item
  bundle: 5
  light: { radius: 30, turns: 6 }
