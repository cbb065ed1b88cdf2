name: Broom
type: gear
icon: broom
system:
  description: <p>Birch twigs on a pole. An old woman should not be seen out with it at night.</p>
  price: 3
  load: item
