name: Holy Water
type: gear
icon: holy-water
system:
  description: <p>A sealed flask from the font. The price is for the flask, says the priest.</p>
  price: 300
  load: item
  bundle: 5
