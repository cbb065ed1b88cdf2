name: Pair of Virginals
type: valuable
icon: grand-piano
system:
  description: <p>One instrument, despite the name, with a painted lid. It twangs at every step.</p>
  price: 5400
  load: oversized
