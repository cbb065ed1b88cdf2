name: Moth Breath
type: corruption
icon: butterfly
system:
  description: <p>You cough, and a grey moth climbs out over your lip. There are more behind it.</p>
  consequence: You are silenced for 1 round, and they interrupt you after, for −1 to casting.
  ending: The last one leaves in 1d6 days.
  lasts: { duration: 1d6, unit: days }
  modifiers:
    - { target: casting, value: -1 }
  onset:
    - { kind: condition, status: silenced, duration: "1", unit: rounds }
