name: Barrel
type: gear
icon: cellar-barrels
system:
  description: <p>Takes thirty-six gallons of beer, or one folded exciseman.</p>
  price: 24
  load: oversized
  capacity: 20
