name: Mule
type: gear
icon: donkey
system:
  description: <p>Carries all that you own, and has its own views about where.</p>
  price: 600
  load: none
