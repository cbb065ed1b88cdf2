name: Cure Critical Wounds
type: service
icon: heart-plus
system:
  description: <p>For those carried in on a door. The fee is modest, but few outside a cathedral can do it.</p>
  provider: priest
  level: 5
  spell: cure-critical-wounds
  price: 1440
