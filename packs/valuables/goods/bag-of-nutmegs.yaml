name: Bag of Nutmegs
type: valuable
icon: powder-bag
system:
  description: <p>From the Banda Islands, and limed so that none will sprout.</p>
  price: 840
  load: item
