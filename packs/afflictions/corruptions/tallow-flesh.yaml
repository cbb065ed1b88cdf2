name: Tallow Flesh
type: corruption
icon: candle-flame
system:
  description: <p>Your flesh turns yellow and keeps a thumbprint. Near the hearth, your features slide.</p>
  consequence: You are −3 to saves against Breath, and −1 CHA however well you mould your face each morning.
  ending: You will never set hard again.
  modifiers:
    - { target: save.breath, value: -3 }
    - { target: score.cha, value: -1 }
