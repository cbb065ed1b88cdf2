name: Bullet Mould
type: gear
icon: pincers
system:
  description: <p>Turns other people's spoons into shot.</p>
  price: 24
  load: none
