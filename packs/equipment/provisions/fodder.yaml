name: Fodder
type: gear
icon: oat
system:
  description: <p>A day's oats for one beast.</p>
  price: 4
  load: item
