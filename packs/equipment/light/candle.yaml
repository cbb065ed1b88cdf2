name: Candle
type: gear
icon: candle-light
system:
  description: <p>Two hours of mutton tallow. Edible, if it comes to that.</p>
  price: 1
  load: item
  bundle: 10
  light: { radius: 10, turns: 12 }
