name: Detect Evil
type: service
icon: eye-of-horus
system:
  description: <p>The priest looks over a house, an heirloom or a sulky child for anything unholy.</p>
  provider: priest
  level: 1
  spell: detect-evil
  price: 240
