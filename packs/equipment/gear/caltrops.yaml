name: Caltrops
type: gear
icon: caltrops
system:
  description: <p>A bagful of iron thorns. Remember which way you mean to leave.</p>
  price: 24
  load: item
  bundle: 3
