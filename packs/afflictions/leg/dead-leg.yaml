name: Dead Leg
type: injury
icon: foot-trip
system:
  description: <p>The thigh takes the whole weight of the blow, and the leg folds like an empty stocking.</p>
  consequence: You are prone for 1 round, and drag the leg at −60 movement.
  ending: You can stamp the life back into it in 1d4 turns.
  region: leg
  severity: 2
  healing: passing
  lasts: { duration: 1d4, unit: turns }
  modifiers:
    - { target: movement, value: -60 }
  onset:
    - { kind: condition, status: prone, duration: "1", unit: rounds }
