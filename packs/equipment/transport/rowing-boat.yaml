name: Rowing Boat
type: gear
icon: wood-canoe
system:
  description: "<p>Seats four: two to row and two to bail.</p>"
  price: 720
  load: none
