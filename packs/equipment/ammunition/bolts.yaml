name: Bolts
type: gear
icon: heavy-arrow
system:
  description: <p>Stubby, square-headed and fletched with leather.</p>
  price: 5
  load: item
  quantity: 20
  bundle: 20
  ammunition: bolt
