name: Ordinary Meal
type: gear
icon: hot-meal
system:
  description: <p>Pottage from a pot that has not been empty since spring.</p>
  price: 5
  load: none
