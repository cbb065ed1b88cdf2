name: Long Bow
type: weapon
icon: bow-arrow
system:
  description: <p>Old men swear that it is better than any gun, and in the rain they are right.</p>
  price: 540
  load: oversized
  kind: bow
  damage: 1d6
  twoHanded: true
  range: { short: 50, medium: 600, long: 900 }
  ammunition: arrow
