name: Bezoar Stone
type: valuable
icon: stone-sphere
system:
  description: <p>From the stomach of a Persian goat, in a filigree cage. Physicians swear by it.</p>
  price: 1200
  load: none
