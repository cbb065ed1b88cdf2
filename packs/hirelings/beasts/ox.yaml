name: Ox
type: hireling
icon: bull
system:
  description: <p>It has one pace, and keeps to it through mud, argument and ambush.</p>
  role: beast
  hp: { value: 13, max: 13 }
  speed: 90
  capacity: 50
