name: Sword
type: weapon
icon: broadsword
system:
  description: <p>A soldier's broadsword, with a basket to keep the fingers on.</p>
  price: 240
  load: item
  kind: melee
  damage: 1d8
