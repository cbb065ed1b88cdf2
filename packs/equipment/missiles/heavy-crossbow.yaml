name: Heavy Crossbow
type: weapon
icon: crossbow
system:
  description: <p>A steel bow and a windlass. One shot in three rounds, and much cranking between.</p>
  price: 360
  load: oversized
  kind: crossbow
  damage: 1d8
  twoHanded: true
  range: { short: 50, medium: 200, long: 600 }
  ammunition: bolt
  piercing: 4
  reloadRounds: 2
