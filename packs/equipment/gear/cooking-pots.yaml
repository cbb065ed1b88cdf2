name: Cooking Pots
type: gear
icon: cooking-pot
system:
  description: <p>They nest together and clank at every step.</p>
  price: 12
  load: item
