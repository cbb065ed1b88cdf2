name: Unicorn's Horn
type: valuable
icon: unicorn
system:
  description: <p>Seven feet of twisted ivory, brought home by a Greenland whaler who would not discuss it.</p>
  price: 24000
  load: oversized
