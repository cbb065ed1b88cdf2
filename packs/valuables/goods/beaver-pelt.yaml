name: Beaver Pelt
type: valuable
icon: animal-hide
system:
  description: <p>Winter fur from New France. Any hatter will take it.</p>
  price: 240
  load: item
