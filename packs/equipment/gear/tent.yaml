name: Tent
type: gear
icon: camping-tent
system:
  description: <p>Canvas for one. It gathers the rain and delivers it to a single spot.</p>
  price: 60
  load: item
