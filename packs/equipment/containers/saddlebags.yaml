name: Saddlebags
type: gear
icon: shoulder-bag
system:
  description: <p>The horse carries them, and leaves with them if it bolts.</p>
  price: 24
  load: none
  capacity: 10
