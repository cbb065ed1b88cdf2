name: Horseshoe
type: gear
icon: horseshoe
system:
  description: <p>Goes on a hoof or over a door, according to what you are afraid of.</p>
  price: 4
  load: item
  bundle: 4
