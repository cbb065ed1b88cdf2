name: Neutralize Poison
type: service
icon: snake-jar
system:
  description: <p>The venom is drawn from a living patient. Noble households keep the fee ready in a drawer.</p>
  provider: priest
  level: 4
  spell: neutralize-poison
  price: 2400
