name: Cheap Drink
type: gear
icon: beer-stein
system:
  description: <p>Small beer, and safer than the well.</p>
  price: 1
  load: none
