name: Table-Cut Sapphire
type: valuable
icon: cut-diamond
system:
  description: <p>Pale as a winter sky, and still wrapped in an Antwerp dealer's paper.</p>
  price: 3000
  load: none
