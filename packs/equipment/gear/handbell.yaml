name: Handbell
type: gear
icon: ringing-bell
system:
  description: <p>Announces news, midnight or the dead-cart.</p>
  price: 24
  load: item
