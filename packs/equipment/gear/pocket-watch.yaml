name: Pocket Watch
type: gear
icon: pocket-watch
system:
  description: <p>It has one hand, and is right to within the afternoon.</p>
  price: 1800
  load: none
