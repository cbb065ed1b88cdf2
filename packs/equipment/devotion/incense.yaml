name: Incense
type: gear
icon: incense
system:
  description: <p>Carries prayers upward, and covers what is under the nave.</p>
  price: 12
  load: none
