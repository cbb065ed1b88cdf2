name: Striped Tulip Bulb
type: valuable
icon: garlic
system:
  description: <p>It comes with a painting of the flower and a notary's seal. It looks very like an onion.</p>
  price: 3600
  load: none
