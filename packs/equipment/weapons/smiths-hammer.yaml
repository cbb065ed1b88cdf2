name: Smith's Hammer
type: weapon
icon: flat-hammer
system:
  description: <p>Four pounds of iron on a scorched ash handle.</p>
  price: 120
  load: item
  kind: melee
  damage: 1d6
  tags: [blunt]
