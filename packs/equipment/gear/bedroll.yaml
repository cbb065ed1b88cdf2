name: Bedroll
type: gear
icon: sleeping-bag
system:
  description: <p>A blanket, a sheepskin and their inhabitants.</p>
  price: 24
  load: item
