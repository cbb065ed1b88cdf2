name: Paper of Ratsbane
type: gear
icon: powder
system:
  description: <p>One dose of white arsenic. The apothecary asks how big the rats are, and writes your name in his book.</p>
  price: 120
  load: none
  poison: arsenic
