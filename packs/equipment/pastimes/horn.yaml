name: Horn
type: gear
icon: bugle-call
system:
  description: <p>Tells friends where you are, along with everyone else.</p>
  price: 36
  load: item
