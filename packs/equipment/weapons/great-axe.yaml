name: Great Axe
type: weapon
icon: war-axe
system:
  description: <p>Works best on those who kneel and keep still.</p>
  price: 600
  load: oversized
  kind: melee
  damage: 1d10
  twoHanded: true
