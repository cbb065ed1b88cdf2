name: Wagon
type: hireling
icon: old-wagon
system:
  description: <p>Four wheels and a canvas tilt. It needs a beast, and a road that deserves the name.</p>
  role: cart
  hp: { value: 25, max: 25 }
  speed: 60
  morale: 12
  capacity: 300
