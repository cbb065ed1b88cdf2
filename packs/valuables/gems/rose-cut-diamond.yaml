name: Rose-Cut Diamond
type: valuable
icon: diamond-hard
system:
  description: <p>Twenty-four facets, from Golconda. Every jeweller in the country knows whose it was.</p>
  price: 30000
  load: none
