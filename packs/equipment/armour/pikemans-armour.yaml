name: Pikeman's Armour
type: armor
icon: breastplate
system:
  description: <p>A thin back and breast, made by the thousand to fit nobody.</p>
  price: 480
  load: oversized
  kind: body
  ac: 14
  weight: light
