name: Mace
type: weapon
icon: flanged-mace
system:
  description: <p>Out of fashion, though no skull has been told.</p>
  price: 240
  load: item
  kind: melee
  damage: 1d8
  tags: [blunt]
