name: Lump of Amber
type: valuable
icon: amber-mosquito
system:
  description: <p>Baltic, and as big as a hen's egg. The gnat inside doubles the price.</p>
  price: 480
  load: none
