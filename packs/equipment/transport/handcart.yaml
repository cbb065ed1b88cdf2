name: Handcart
type: gear
icon: wheelbarrow
system:
  description: <p>Takes the loot out, or the person who found the trap.</p>
  price: 120
  load: none
