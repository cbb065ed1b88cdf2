name: Shepherd's Crook
type: gear
icon: shepherds-crook
system:
  description: <p>Takes a ewe by the leg, or a man by the neck.</p>
  price: 6
  load: item
