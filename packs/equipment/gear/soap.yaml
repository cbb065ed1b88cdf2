name: Soap
type: gear
icon: soap
system:
  description: <p>Grey and caustic. Shifts blood if you are prompt.</p>
  price: 1
  load: none
