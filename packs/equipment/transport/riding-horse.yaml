name: Riding Horse
type: gear
icon: cloaked-figure-on-horseback
system:
  description: <p>Sound in wind and limb for as long as the dealer was in sight.</p>
  price: 1200
  load: none
