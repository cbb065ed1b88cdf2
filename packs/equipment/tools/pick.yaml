name: Pick
type: gear
icon: mining
system:
  description: <p>Makes a door where the builder saw no need, and tells the whole hill about it.</p>
  price: 72
  load: item
