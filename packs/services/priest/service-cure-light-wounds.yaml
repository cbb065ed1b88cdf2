name: Cure Light Wounds
type: service
icon: healing
system:
  description: <p>The parish priest sees to cuts and cracked heads in the vestry, and may ask how you came by them.</p>
  provider: priest
  level: 1
  spell: cure-light-wounds
  price: 240
