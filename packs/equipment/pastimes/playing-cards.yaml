name: Playing Cards
type: gear
icon: poker-hand
system:
  description: <p>So greasy that an old friend can read them from behind.</p>
  price: 6
  load: none
