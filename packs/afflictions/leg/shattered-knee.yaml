name: Shattered Knee
type: injury
icon: knee-pad
system:
  description: <p>The joint is ground to gravel, and sets as stiff as a gatepost. You will never kneel in
    church again.</p>
  consequence: You are prone for 2d4 rounds. Stumping along costs −60 movement, −1 AC, −2 to Climb and −1 to Stealth.
  ending: It bends for Heal, and for nothing less.
  region: leg
  severity: 12
  healing: lasting
  modifiers:
    - { target: movement, value: -60 }
    - { target: ac, value: -1 }
    - { target: skill.climb, value: -2 }
    - { target: skill.stealth, value: -1 }
  onset:
    - { kind: condition, status: prone, duration: 2d4, unit: rounds }
