name: Silver Sword
type: weapon
icon: pointy-sword
system:
  description: <p>The cutler asks no questions, but he would like to be paid before the full moon.</p>
  price: 2400
  load: item
  kind: melee
  damage: 1d8
  tags: [silver]
