name: The Stayed Hand
type: rebuke
icon: prayer
system:
  description: <p>You have been quicker to smite than to shine. Your weapon grows heavy with everyone it has hurt.</p>
  consequence: You drop it, and are −2 to hit and −1 to damage.
  ending: He lets go of your wrist in 1d4 days.
  lasts: { duration: 1d4, unit: days }
  modifiers:
    - { target: attack, value: -2 }
    - { target: damage, value: -1 }
  onset:
    - { kind: drop }
