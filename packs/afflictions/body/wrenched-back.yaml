name: Wrenched Back
type: injury
icon: spinal-coil
system:
  description: <p>Your shoulders go one way and your hips the other. You get up shaped like a shepherd's crook.</p>
  consequence: You are prone for 1d4 rounds, and then stoop along at −2 STR and −30 movement.
  ending: You stand straight again at full HP, or after Cure Serious Wounds.
  region: body
  severity: 6
  healing: mends
  modifiers:
    - { target: score.str, value: -2 }
    - { target: movement, value: -30 }
  onset:
    - { kind: condition, status: prone, duration: 1d4, unit: rounds }
