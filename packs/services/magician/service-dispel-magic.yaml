name: Dispel Magic
type: service
icon: magic-palm
system:
  description: <p>The magician comes out to undo a rival's work. Coach hire and lodging are extra.</p>
  provider: magician
  level: 3
  spell: dispel-magic
  price: 2400
  travel: true
