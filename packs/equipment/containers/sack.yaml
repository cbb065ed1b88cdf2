name: Sack
type: gear
icon: knapsack
system:
  description: <p>Nothing to carry while it is empty. A full one is an oversized load.</p>
  price: 5
  load: none
  capacity: 10
