name: Divination
type: service
icon: sun
system:
  description: <p>A learned cleric asks the Sun Lord about a place that you are thinking of visiting. Seniority is charged for.</p>
  provider: priest
  level: 4
  spell: divination
  price: 2400
  pricePerLevel: 240
