name: Heart Elsewhere
type: corruption
icon: locked-heart
system:
  description: <p>Your pulse stops. Far off, in a jar on someone's shelf, it carries on.</p>
  consequence: "You are stunned for 1d4 rounds. Still blood is +3 to saves against Poison and −4 CON, and the
    jar's keeper has a hold on you: −3 to saves against Magic."
  ending: It is not for sale.
  modifiers:
    - { target: save.poison, value: 3 }
    - { target: score.con, value: -4 }
    - { target: save.magic, value: -3 }
  onset:
    - { kind: condition, status: stunned, duration: 1d4, unit: rounds }
