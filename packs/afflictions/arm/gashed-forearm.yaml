name: Gashed Forearm
type: injury
icon: arm-bandage
system:
  description: <p>The flesh is laid open from wrist to elbow, long and shallow, and gapes whenever you make a fist.</p>
  consequence: "You dare not grip hard: −1 to damage and −1 to Climb."
  ending: It scabs over in 1d4 days, or sooner if you reach full HP.
  region: arm
  severity: 3
  healing: passing
  lasts: { duration: 1d4, unit: days }
  modifiers:
    - { target: damage, value: -1 }
    - { target: skill.climb, value: -1 }
