name: Wagon
type: gear
icon: old-wagon
system:
  description: <p>Hauls a ton behind four horses, between one bog and the next.</p>
  price: 1800
  load: none
