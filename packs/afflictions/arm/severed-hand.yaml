name: Severed Hand
type: injury
icon: severed-hand
system:
  description: <p>You try to close your fist, and see it close on the ground a yard away.</p>
  consequence: You drop your weapon and are stunned for 1d4 rounds. The arm is useless, and you are −2 to
    Climb, Sleight of Hand and Tinker. With a hook the arm serves again, and those skills are at −1.
  ending: Recover the hand, and Cure Serious Wounds can rejoin it within a week. Heal grows a new one.
  region: arm
  severity: 13
  healing: severed
  part: hand
  modifiers:
    - { target: useless.arm, value: 1 }
    - { target: skill.climb, value: -2 }
    - { target: skill.sleightOfHand, value: -2 }
    - { target: skill.tinker, value: -2 }
  easedBy: hook
  eased:
    - { target: skill.climb, value: -1 }
    - { target: skill.sleightOfHand, value: -1 }
    - { target: skill.tinker, value: -1 }
  onset:
    - { kind: drop }
    - { kind: condition, status: stunned, duration: 1d4, unit: rounds }
