name: Broken Leg
type: injury
icon: broken-bone
system:
  description: <p>The shin snaps, and a white end looks out through the stocking.</p>
  consequence: You are prone for 2d4 rounds. The leg is useless, so you move at 30 at best and cannot Charge,
    with −2 AC and −3 to Climb.
  ending: It takes splints and a crutch until you reach full HP, or Cure Serious Wounds.
  region: leg
  severity: 8
  healing: mends
  modifiers:
    - { target: useless.leg, value: 1 }
    - { target: ac, value: -2 }
    - { target: skill.climb, value: -3 }
  onset:
    - { kind: condition, status: prone, duration: 2d4, unit: rounds }
