name: Chest
type: gear
icon: chest
system:
  description: <p>Oak, bound in iron. It tells everyone where the money is.</p>
  price: 120
  load: oversized
  capacity: 20
