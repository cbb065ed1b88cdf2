name: Withered Arm
type: injury
icon: skeletal-hand
system:
  description: <p>The great nerve is crushed under the shoulder. The arm hangs cold, and will dwindle to a
    stick in its sleeve.</p>
  consequence: You drop your weapon and are stunned for 1d4 rounds. The arm is useless, and you are −1 to Climb.
  ending: It is dead weight for life, short of Heal.
  region: arm
  severity: 12
  healing: lasting
  modifiers:
    - { target: useless.arm, value: 1 }
    - { target: skill.climb, value: -1 }
  onset:
    - { kind: drop }
    - { kind: condition, status: stunned, duration: 1d4, unit: rounds }
