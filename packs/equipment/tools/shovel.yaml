name: Shovel
type: gear
icon: spade
system:
  description: <p>Most ventures need one at the start or at the end.</p>
  price: 36
  load: item
