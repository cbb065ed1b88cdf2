name: Waterskin
type: gear
icon: waterskin
system:
  description: <p>A day's drink, tasting strongly of goat.</p>
  price: 12
  load: item
