name: Silver Spear
type: weapon
icon: stone-spear
system:
  description: <p>Only the head is silver. The seven feet of ash are for your peace of mind.</p>
  price: 600
  load: item
  kind: melee
  damage: 1d6
  tags: [silver]
  range: { short: 10, medium: 20, long: 60 }
  braces: true
