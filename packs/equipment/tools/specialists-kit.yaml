name: Specialist's Kit
type: gear
icon: lockpicks
system:
  description: <p>Picks, probes and wax in a felt roll. Locks and traps cannot be worked without it.</p>
  price: 600
  load: item
