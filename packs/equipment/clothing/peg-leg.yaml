name: Peg Leg
type: gear
icon: wooden-pegleg
system:
  description: <p>Turned oak and a harness. It eases the loss of a foot or leg, and never feels the cold.</p>
  price: 36
  load: none
  aid: peg
