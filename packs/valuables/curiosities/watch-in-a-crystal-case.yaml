name: Watch in a Crystal Case
type: valuable
icon: pocket-watch
system:
  description: <p>It has one hand, and loses no more than half an hour a day.</p>
  price: 2640
  load: none
