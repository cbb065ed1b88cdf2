name: Wolfsbane
type: gear
icon: spoted-flower
system:
  description: <p>Blue, hooded and deadly. Wash your hands.</p>
  price: 12
  load: none
