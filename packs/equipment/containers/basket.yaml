name: Basket
type: gear
icon: basket
system:
  description: <p>Nobody stops a person with a basket of turnips, or looks under the turnips.</p>
  price: 4
  load: item
  capacity: 5
