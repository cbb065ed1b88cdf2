name: Net
type: gear
icon: fishing-net
system:
  description: <p>Tarred mesh, weighted at the hem. It brings up what the river has been keeping.</p>
  price: 36
  load: item
