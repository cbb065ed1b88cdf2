name: Belladonna Water
type: gear
icon: perfume-bottle
system:
  description: <p>One dose of deadly nightshade, in a pretty bottle from Venice.</p>
  price: 300
  load: none
  poison: nightshade
