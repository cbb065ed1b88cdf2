name: Silver Holy Symbol
type: gear
icon: barbed-sun
system:
  description: <p>Commands the respect of the dead and the attention of footpads.</p>
  price: 300
  load: none
