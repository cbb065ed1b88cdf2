name: Ordinary Clothes
type: gear
icon: clothes
system:
  description: <p>Wool and linen, in the colour of the road.</p>
  price: 60
  load: none
