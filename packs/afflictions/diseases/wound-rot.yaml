name: Wound Rot
type: disease
icon: maggot
system:
  description: <p>A scrap of shirt goes in with the ball, or the claw was last in a grave. The surgeon sniffs the dressing and sends for his saw.</p>
  signs: The wound turns grey and sweet-smelling, and crackles when it is pressed.
  consequence: Pain gives −1 to hit and −1 to damage.
  ending: The dead flesh sloughs off in four days. Cure Disease may end it sooner.
  delay: { duration: 1d3, unit: days }
  interval: { duration: "1", unit: days }
  saves: 4
  modifiers:
    - { target: attack, value: -1 }
    - { target: damage, value: -1 }
  failure:
    - { kind: drain, score: con, formula: 1d3 }
  crisisAt: 3
  crisis:
    - { kind: drain, score: con, formula: 1d6 }
