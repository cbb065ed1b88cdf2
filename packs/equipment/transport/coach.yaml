name: Coach
type: gear
icon: caravan
system:
  description: <p>Seasickness on dry land, with curtains.</p>
  price: 6000
  load: none
