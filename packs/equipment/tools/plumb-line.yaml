name: Plumb Line
type: gear
icon: pendulum-swing
system:
  description: <p>Proves that the wall leans, or sounds the depth of a well.</p>
  price: 6
  load: none
