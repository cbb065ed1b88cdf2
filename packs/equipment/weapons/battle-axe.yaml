name: Battle Axe
type: weapon
icon: battle-axe
system:
  description: <p>Somebody's grandfather's, on its third haft.</p>
  price: 240
  load: item
  kind: melee
  damage: 1d8
