name: Wine
type: gear
icon: wine-bottle
system:
  description: <p>Rhenish, according to the man who made it in his cellar.</p>
  price: 12
  load: item
  bundle: 3
