name: Loaded Dice
type: gear
icon: rolling-dice-cup
system:
  description: <p>A drop of quicksilver in each. Know where the door is.</p>
  price: 36
  load: none
