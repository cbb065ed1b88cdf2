name: Pair of Silver Candlesticks
type: valuable
icon: candle-holder
system:
  description: <p>Fluted columns a foot high, with wax still in the sockets.</p>
  price: 1080
  load: item
