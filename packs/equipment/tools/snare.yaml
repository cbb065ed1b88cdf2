name: Snare
type: gear
icon: lasso
system:
  description: <p>A loop of brass wire, worth a rabbit or a flogging.</p>
  price: 2
  load: item
  bundle: 10
