name: Local Map
type: gear
icon: treasure-map
system:
  description: <p>Every gallows is marked. Several of the villages have since been burnt.</p>
  price: 60
  load: none
