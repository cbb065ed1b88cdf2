name: Boat Hook
type: gear
icon: spear-hook
system:
  description: <p>Fends off wharves and fishes out the drowned.</p>
  price: 24
  load: oversized
