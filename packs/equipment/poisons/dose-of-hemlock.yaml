name: Juice of Hemlock
type: gear
icon: round-bottom-flask
system:
  description: <p>One dose, green and rank. It needs a highly spiced dish to hide it.</p>
  price: 480
  load: none
  poison: hemlock
