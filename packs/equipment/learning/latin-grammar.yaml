name: Latin Grammar
type: gear
icon: open-book
system:
  description: <p>Every rule in it was once beaten into somebody.</p>
  price: 36
  load: item
