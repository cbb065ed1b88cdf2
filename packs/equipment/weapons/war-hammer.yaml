name: War Hammer
type: weapon
icon: warhammer
system:
  description: <p>A face to dent the helmet and a beak to open it.</p>
  price: 240
  load: item
  kind: melee
  damage: 1d8
  tags: [blunt]
