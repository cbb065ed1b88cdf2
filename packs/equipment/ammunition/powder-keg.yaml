name: Powder Keg
type: gear
icon: barrel
system:
  description: <p>Enough to remove a gate, and whoever cut the fuse short.</p>
  price: 720
  load: oversized
