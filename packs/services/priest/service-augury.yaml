name: Augury
type: service
icon: sundial
system:
  description: <p>Bring one plain question about what you mean to do directly. There is no refund for bad news.</p>
  provider: priest
  level: 2
  spell: augury
  price: 720
