name: Cleaver
type: weapon
icon: meat-cleaver
system:
  description: <p>It finds the joint by itself after a while.</p>
  price: 120
  load: item
  kind: melee
  damage: 1d6
