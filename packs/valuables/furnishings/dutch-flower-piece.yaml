name: Dutch Flower Piece
type: valuable
icon: mona-lisa
system:
  description: <p>Painted on an oak panel, so it cannot be rolled. The fly on the peach fools everyone.</p>
  price: 3840
  load: oversized
