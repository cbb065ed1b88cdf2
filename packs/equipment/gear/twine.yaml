name: Twine
type: gear
icon: yarn
system:
  description: <p>Three hundred feet, for parcels and labyrinths.</p>
  price: 2
  load: none
