name: Bruised Kidneys
type: injury
icon: kidneys
system:
  description: <p>A deep thud in the small of the back. You will fill the chamber pot with claret.</p>
  consequence: You are stunned for 1 round. Stiff and sickly, you are −1 to initiative and −2 to saves against Poison.
  ending: Your water runs clear in 1d4 days, or sooner if you reach full HP.
  region: body
  severity: 3
  healing: passing
  lasts: { duration: 1d4, unit: days }
  modifiers:
    - { target: save.poison, value: -2 }
    - { target: initiative, value: -1 }
  onset:
    - { kind: condition, status: stunned, duration: "1", unit: rounds }
