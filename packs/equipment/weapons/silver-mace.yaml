name: Silver Mace
type: weapon
icon: spiked-mace
system:
  description: <p>Borne before a mayor for sixty years, and heavier than it looked in the procession.</p>
  price: 2400
  load: item
  kind: melee
  damage: 1d8
  tags: [silver, blunt]
