name: Scroll Case
type: gear
icon: tied-scroll
system:
  description: <p>A waxed tube that keeps paper dry when its bearer has drowned.</p>
  price: 12
  load: none
  capacity: 1
