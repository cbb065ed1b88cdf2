name: Magic Mouth
type: service
icon: lips
system:
  description: <p>Up to thirty words, lodged in an object until the moment that you specify.</p>
  provider: magician
  level: 2
  spell: magic-mouth
  price: 2400
