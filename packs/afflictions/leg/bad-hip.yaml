name: Bad Hip
type: injury
icon: pelvis-bone
system:
  description: <p>The rim of the socket chips, and heals rough. Your friends will know your step in the dark.</p>
  consequence: You are prone for 1d4 rounds, and limp from this day at −30 movement.
  ending: The limp is yours for life, unless Heal takes it.
  region: leg
  severity: 9
  healing: lasting
  modifiers:
    - { target: movement, value: -30 }
  onset:
    - { kind: condition, status: prone, duration: 1d4, unit: rounds }
