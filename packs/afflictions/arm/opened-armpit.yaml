name: Opened Armpit
type: injury
icon: bleeding-wound
system:
  description: <p>The wound goes in beneath the arm and finds the great vessel, where no cord can be tied.</p>
  consequence: You die in a dozen heartbeats, each weaker than the last.
  ending: There is nothing to do but wash the body.
  region: arm
  severity: 15
  fatal: true
  healing: lasting
