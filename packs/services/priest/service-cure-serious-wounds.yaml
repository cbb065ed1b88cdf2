name: Cure Serious Wounds
type: service
icon: broken-bone
system:
  description: <p>Bones are set and fresh maimings made good. Come within the week, and bring any pieces.</p>
  provider: priest
  level: 4
  spell: cure-serious-wounds
  price: 840
