name: Iron Chain
type: gear
icon: crossed-chains
system:
  description: <p>Ten feet, for prisoners that chew through rope.</p>
  price: 48
  load: item
