name: Musket Rest
type: gear
icon: water-diviner-stick
system:
  description: <p>A forked pole that takes the weight of the barrel. Without it a musket is at −2 to hit.</p>
  price: 12
  load: item
