name: Riding Horse
type: hireling
icon: horse-head
system:
  description: <p>Quick on a road, and frightened of puddles, paper and its own shadow.</p>
  role: beast
  hp: { value: 9, max: 9 }
  speed: 240
  capacity: 30
  riddenCapacity: 10
