name: Shield
type: armor
icon: round-shield
system:
  description: <p>Planks, hide and an iron rim. It adds 1 to AC, or 2 against missiles.</p>
  price: 120
  load: oversized
  kind: shield
  ac: 1
  weight: none
