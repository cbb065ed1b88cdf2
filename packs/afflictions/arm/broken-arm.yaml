name: Broken Arm
type: injury
icon: broken-bone
system:
  description: <p>Both bones of the forearm snap, and you have a second elbow where none should be.</p>
  consequence: You drop your weapon and are stunned for 1d4 rounds. The arm is useless, and you are −2 to Climb.
  ending: It stays in splints until you reach full HP, unless Cure Serious Wounds sets it first.
  region: arm
  severity: 8
  healing: mends
  modifiers:
    - { target: useless.arm, value: 1 }
    - { target: skill.climb, value: -2 }
  onset:
    - { kind: drop }
    - { kind: condition, status: stunned, duration: 1d4, unit: rounds }
