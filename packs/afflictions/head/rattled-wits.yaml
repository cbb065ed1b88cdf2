name: Rattled Wits
type: injury
icon: knocked-out-stars
system:
  description: <p>Your skull stops and your brains do not. You ask what day it is, and then ask again.</p>
  consequence: You are stunned for 1 round, and the fog is −1 to initiative and −2 to casting.
  ending: Your head clears in 1d6 hours.
  region: head
  severity: 3
  healing: passing
  lasts: { duration: 1d6, unit: hours }
  modifiers:
    - { target: initiative, value: -1 }
    - { target: casting, value: -2 }
  onset:
    - { kind: condition, status: stunned, duration: "1", unit: rounds }
