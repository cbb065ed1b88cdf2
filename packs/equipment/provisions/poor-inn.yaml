name: Night at a Poor Inn
type: gear
icon: tavern-sign
system:
  description: <p>A third of a bed. Sleep in your boots if you want to keep them.</p>
  price: 12
  load: none
