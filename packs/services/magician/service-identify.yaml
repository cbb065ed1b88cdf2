name: Identify
type: service
icon: magnifying-glass
system:
  description: <p>Leave the article at the laboratory for a day, and be told one thing that it does.</p>
  provider: magician
  level: 1
  spell: identify
  price: 2400
  needsLaboratory: true
