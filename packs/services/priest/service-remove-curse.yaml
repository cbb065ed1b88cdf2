name: Remove Curse
type: service
icon: breaking-chain
system:
  description: <p>A full hearing before the altar, with candles and a clerk. It fails unless the sufferer saves against Magic.</p>
  provider: priest
  level: 3
  spell: remove-curse
  price: 12000
