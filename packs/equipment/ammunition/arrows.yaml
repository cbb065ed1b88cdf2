name: Arrows
type: gear
icon: arrow-cluster
system:
  description: <p>Ash shafts, grey goose feathers, and heads that come off in the wound.</p>
  price: 5
  load: item
  quantity: 20
  bundle: 20
  ammunition: arrow
