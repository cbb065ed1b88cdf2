name: Leeches
type: gear
icon: leeching-worm
system:
  description: "<p>A jar of them: the only ones in the sickroom sure to do well.</p>"
  price: 6
  load: none
