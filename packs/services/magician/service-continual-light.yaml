name: Continual Light
type: service
icon: lantern-flame
system:
  description: <p>A pebble or a stick that shines for one day. Miners and midwives are the usual customers.</p>
  provider: magician
  level: 2
  spell: continual-light
  price: 60
