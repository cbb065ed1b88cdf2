name: Pamphlets
type: gear
icon: newspaper
system:
  description: <p>A bundle of libels, prodigies and last dying speeches.</p>
  price: 6
  load: none
