name: Cold-Iron Sword
type: weapon
icon: rusty-sword
system:
  description: <p>Black, soft and ugly. The good neighbours can smell it across a field.</p>
  price: 480
  load: item
  kind: melee
  damage: 1d8
  tags: [iron]
