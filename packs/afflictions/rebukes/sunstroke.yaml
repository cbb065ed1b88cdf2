name: Sunstroke
type: rebuke
icon: heat-haze
system:
  description: <p>A whole summer falls on your bare head at once.</p>
  consequence: You are stunned for 1d4 rounds, and the fever is −2 INT and −2 CON.
  ending: It breaks at the end of 1 week.
  lasts: { duration: "1", unit: weeks }
  modifiers:
    - { target: score.int, value: -2 }
    - { target: score.con, value: -2 }
  onset:
    - { kind: condition, status: stunned, duration: 1d4, unit: rounds }
