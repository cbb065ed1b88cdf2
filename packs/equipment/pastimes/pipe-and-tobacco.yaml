name: Pipe and Tobacco
type: gear
icon: smoking-pipe
system:
  description: <p>Physicians recommend it against the plague.</p>
  price: 6
  load: none
