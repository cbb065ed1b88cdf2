name: Low Blow
type: injury
icon: kneeling
system:
  description: <p>It lands where no gentleman would aim. The sickness climbs slowly to your throat.</p>
  consequence: You fold up, prone for 1 round, and go on bow-legged at −1 to hit and −30 movement.
  ending: The ache ebbs in 1d4 turns; the grudge may last longer.
  region: body
  severity: 2
  healing: passing
  lasts: { duration: 1d4, unit: turns }
  modifiers:
    - { target: attack, value: -1 }
    - { target: movement, value: -30 }
  onset:
    - { kind: condition, status: prone, duration: "1", unit: rounds }
