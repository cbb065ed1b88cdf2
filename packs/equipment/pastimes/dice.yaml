name: Dice
type: gear
icon: rolling-dices
system:
  description: <p>A bone pair, honest as far as anyone knows.</p>
  price: 3
  load: none
