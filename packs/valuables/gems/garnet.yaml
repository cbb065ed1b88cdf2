name: Garnet
type: valuable
icon: gem-pendant
system:
  description: <p>A Bohemian stone the colour of a scab, prised from its setting with a knife.</p>
  price: 180
  load: none
