name: Potion of Charm Person
type: service
icon: charm
system:
  description: <p>A small unlabelled bottle, handed over at the back door. The seller has never met you.</p>
  provider: magician
  level: 1
  spell: charm-person
  price: 4800
  delivers: potion
