name: Rope of Pearls
type: valuable
icon: pearl-necklace
system:
  description: <p>Long enough to go twice round the neck and still reach the waist.</p>
  price: 7200
  load: none
