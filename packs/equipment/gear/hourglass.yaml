name: Hourglass
type: gear
icon: hourglass
system:
  description: <p>Taken from a pulpit, where it was being ignored.</p>
  price: 120
  load: item
