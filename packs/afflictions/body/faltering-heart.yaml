name: Faltering Heart
type: injury
icon: heart-organ
system:
  description: <p>Your heart stops, considers, and goes on with a limp. Your lips stay blue.</p>
  consequence: You are stunned for 2d4 rounds, and live on at −4 CON, −30 movement and −2 to saves against Paralysis.
  ending: It never keeps time again without Heal.
  region: body
  severity: 12
  healing: lasting
  modifiers:
    - { target: score.con, value: -4 }
    - { target: movement, value: -30 }
    - { target: save.paralysis, value: -2 }
  onset:
    - { kind: condition, status: stunned, duration: 2d4, unit: rounds }
