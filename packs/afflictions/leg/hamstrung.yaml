name: Hamstrung
type: injury
icon: tripwire
system:
  description: <p>The cord behind the knee is cut, and rolls up into the thigh like a snail into its shell.</p>
  consequence: You are prone for 1d4 rounds. You swing the leg from the hip, at −60 movement and −1 to Climb.
  ending: The ends will never meet again without Heal.
  region: leg
  severity: 10
  healing: lasting
  modifiers:
    - { target: movement, value: -60 }
    - { target: skill.climb, value: -1 }
  onset:
    - { kind: condition, status: prone, duration: 1d4, unit: rounds }
