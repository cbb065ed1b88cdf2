name: Hand Drill
type: gear
icon: drill
system:
  description: <p>A quiet way to see into the next room.</p>
  price: 36
  load: item
