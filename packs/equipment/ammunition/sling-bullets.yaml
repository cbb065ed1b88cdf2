name: Sling Bullets
type: gear
icon: marbles
system:
  description: <p>Almonds of lead, lately part of a church roof.</p>
  price: 1
  load: item
  quantity: 20
  bundle: 20
  ammunition: bullet
