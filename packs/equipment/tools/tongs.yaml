name: Tongs
type: gear
icon: pincers
system:
  description: <p>For hot iron, and for anything else you would rather not touch.</p>
  price: 24
  load: item
