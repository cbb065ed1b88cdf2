name: Short Sword
type: weapon
icon: gladius
system:
  description: <p>A plain hanger, short enough to draw on a staircase.</p>
  price: 120
  load: item
  kind: melee
  damage: 1d6
