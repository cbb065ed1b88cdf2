name: Grain of Sublimate
type: gear
icon: powder-bag
system:
  description: <p>One dose of corrosive sublimate, which surgeons buy for sores and others for other reasons.</p>
  price: 720
  load: none
  poison: sublimate
