name: Severed Arm
type: injury
icon: amputation
system:
  description: <p>The arm comes away above the elbow, sleeve and all. For years it will itch where it is not.</p>
  consequence: You drop your weapon and are stunned for 2d4 rounds. You hold no shield or two-handed weapon,
    and take −2 STR, −3 to Climb, and −2 to Sleight of Hand and Tinker.
  ending: Cure Serious Wounds rejoins it within a week, if someone recovered it. Failing that, Heal regrows it.
  region: arm
  severity: 14
  healing: severed
  part: arm
  modifiers:
    - { target: useless.arm, value: 1 }
    - { target: score.str, value: -2 }
    - { target: skill.climb, value: -3 }
    - { target: skill.sleightOfHand, value: -2 }
    - { target: skill.tinker, value: -2 }
  onset:
    - { kind: drop }
    - { kind: condition, status: stunned, duration: 2d4, unit: rounds }
