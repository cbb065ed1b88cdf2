name: Spilled Bowels
type: injury
icon: bowels
system:
  description: <p>The belly opens, and what was packed so neatly comes out in your lap.</p>
  consequence: You die trying to put it back.
  ending: Somebody should close your coat, and then your eyes.
  region: body
  severity: 14
  fatal: true
  healing: lasting
