name: Hunter's Tar
type: gear
icon: covered-jar
system:
  description: <p>One dose of boiled monkshood, for wolves. It clings well to steel.</p>
  price: 1200
  load: none
  poison: monkshood
