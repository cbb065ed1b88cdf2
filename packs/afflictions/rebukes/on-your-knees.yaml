name: On Your Knees
type: rebuke
icon: kneeling
system:
  description: <p>A hand as warm and heavy as a harvest noon presses you to the ground.</p>
  consequence: You are prone for 1d4 rounds, and your bruised knees are −30 movement.
  ending: Walk humbly for 1d4 hours, and it is forgotten.
  lasts: { duration: 1d4, unit: hours }
  modifiers:
    - { target: movement, value: -30 }
  onset:
    - { kind: condition, status: prone, duration: 1d4, unit: rounds }
