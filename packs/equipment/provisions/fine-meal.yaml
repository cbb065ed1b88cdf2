name: Fine Meal
type: gear
icon: roast-chicken
system:
  description: <p>Three meats, each of which can be named.</p>
  price: 36
  load: none
