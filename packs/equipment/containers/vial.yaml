name: Vial
type: gear
icon: vial
system:
  description: <p>Green glass, a cork, and room for one swallow.</p>
  price: 5
  load: item
  bundle: 10
