name: Light Crossbow
type: weapon
icon: crossbow
system:
  description: <p>Spanned with a lever, it shoots every second round and makes no smoke.</p>
  price: 300
  load: item
  kind: crossbow
  damage: 1d6
  twoHanded: true
  range: { short: 50, medium: 150, long: 400 }
  ammunition: bolt
  piercing: 2
  reloadRounds: 1
