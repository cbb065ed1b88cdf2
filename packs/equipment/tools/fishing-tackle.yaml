name: Fishing Tackle
type: gear
icon: fishing-hook
system:
  description: <p>Horsehair line, and six hooks stuck in a cork.</p>
  price: 12
  load: none
