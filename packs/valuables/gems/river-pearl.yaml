name: River Pearl
type: valuable
icon: oyster-pearl
system:
  description: <p>Grey-pink and not quite round. Scotch, if the seller is honest.</p>
  price: 300
  load: none
