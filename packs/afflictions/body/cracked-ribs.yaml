name: Cracked Ribs
type: injury
icon: ribcage
system:
  description: <p>Three ribs give like barrel staves. Pray that nobody makes you laugh.</p>
  consequence: You are stunned for 1 round. Each quick move stabs, for −1 to hit, to Climb and to saves against Breath.
  ending: They knit when you reach full HP, or with Cure Serious Wounds.
  region: body
  severity: 5
  healing: mends
  modifiers:
    - { target: attack, value: -1 }
    - { target: skill.climb, value: -1 }
    - { target: save.breath, value: -1 }
  onset:
    - { kind: condition, status: stunned, duration: "1", unit: rounds }
