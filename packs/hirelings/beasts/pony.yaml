name: Pony
type: hireling
icon: horse-head
system:
  description: <p>A shaggy moorland thing that grows fat on thistles.</p>
  role: beast
  hp: { value: 7, max: 7 }
  speed: 180
  capacity: 20
  riddenCapacity: 5
