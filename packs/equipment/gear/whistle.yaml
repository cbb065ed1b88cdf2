name: Whistle
type: gear
icon: whistle
system:
  description: <p>Carved from a sheep's shank, and heard across a valley.</p>
  price: 3
  load: none
