name: Emerald of the Indies
type: valuable
icon: emerald
system:
  description: <p>A green prism as long as a finger joint. It never paid the King of Spain his fifth.</p>
  price: 12000
  load: none
