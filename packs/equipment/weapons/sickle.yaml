name: Sickle
type: weapon
icon: sickle
system:
  description: <p>Made for barley. A wrist is no thicker than a handful.</p>
  price: 60
  load: item
  kind: melee
  damage: 1d4
  weakAgainst: 15
