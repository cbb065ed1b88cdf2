name: Torn from the Hip
type: injury
icon: large-wound
system:
  description: <p>The whole leg is carried off at the root, and half the hip with it.</p>
  consequence: You are dead before you have finished falling.
  ending: There is no stump to bind. Dig.
  region: leg
  severity: 16
  fatal: true
  healing: lasting
