name: Winded
type: injury
icon: lungs
system:
  description: <p>The blow lands under the breastbone, and you gape like a carp on the bank.</p>
  consequence: You are stunned for 1 round, and wheeze along at −30 movement.
  ending: You have your breath back in 1 turn.
  region: body
  severity: 1
  healing: passing
  lasts: { duration: "1", unit: turns }
  modifiers:
    - { target: movement, value: -30 }
  onset:
    - { kind: condition, status: stunned, duration: "1", unit: rounds }
