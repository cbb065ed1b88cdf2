name: Bandages
type: gear
icon: bandage-roll
system:
  description: <p>Linen strips, only used once before.</p>
  price: 3
  load: item
  bundle: 10
