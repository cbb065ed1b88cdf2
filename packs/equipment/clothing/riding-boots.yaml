name: Riding Boots
type: gear
icon: boots
system:
  description: <p>Thigh-high, and the first thing taken from the fallen.</p>
  price: 72
  load: none
