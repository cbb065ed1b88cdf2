name: Shears
type: gear
icon: shears
system:
  description: <p>Fleece, cloth or the hair of a convict.</p>
  price: 12
  load: item
  bundle: 3
