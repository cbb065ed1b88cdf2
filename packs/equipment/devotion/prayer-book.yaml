name: Prayer Book
type: gear
icon: black-book
system:
  description: <p>Falls open at the burial service.</p>
  price: 36
  load: none
