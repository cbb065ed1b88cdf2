name: Detect Magic
type: service
icon: third-eye
system:
  description: <p>The magician squints at your finds and says which of them are enchanted.</p>
  provider: magician
  level: 1
  spell: detect-magic
  price: 360
