name: Needle and Thread
type: gear
icon: sewing-needle
system:
  description: <p>Closes a rent in a shirt, and then the one beneath it.</p>
  price: 3
  load: none
