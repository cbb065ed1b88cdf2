name: Mallet
type: gear
icon: toy-mallet
system:
  description: <p>For pegs, chisels and stakes.</p>
  price: 3
  load: item
