name: Chalk
type: gear
icon: pencil
system:
  description: <p>Marks the way out, provided nothing else down there has chalk.</p>
  price: 1
  load: none
