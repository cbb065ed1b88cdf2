name: Dead Already
type: corruption
icon: dread-skull
system:
  description: <p>You died just then, and the spell would not let you leave. The body is going the usual way.</p>
  consequence: You are stunned for 2d4 rounds, and rot on your feet, at −5 CON, −2 DEX and −3 to reactions.
  ending: It stops when there is nothing more to fall off.
  modifiers:
    - { target: score.con, value: -5 }
    - { target: score.dex, value: -2 }
    - { target: reaction, value: -3 }
  onset:
    - { kind: condition, status: stunned, duration: 2d4, unit: rounds }
