name: Silver Short Sword
type: weapon
icon: shining-sword
system:
  description: <p>It loses its edge on anything alive, which is not what it is for.</p>
  price: 1200
  load: item
  kind: melee
  damage: 1d6
  tags: [silver]
