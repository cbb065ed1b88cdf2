name: Severed Leg
type: injury
icon: wooden-pegleg
system:
  description: <p>The leg is off at the knee. The surgeon can find nothing more to saw, and charges anyway.</p>
  consequence: You are stunned for 2d4 rounds and prone for 1 turn. With one leg useless you move at 30 at
    best and cannot Charge, with −2 AC, −3 to Climb and −2 to Stealth. A peg gets you about, with only −60
    movement, −1 AC and −2 to Climb and Stealth.
  ending: Cure Serious Wounds rejoins it within a week, if it was recovered and carried home. Otherwise it
    takes Heal.
  region: leg
  severity: 14
  healing: severed
  part: leg
  modifiers:
    - { target: useless.leg, value: 1 }
    - { target: ac, value: -2 }
    - { target: skill.climb, value: -3 }
    - { target: skill.stealth, value: -2 }
  easedBy: peg
  eased:
    - { target: movement, value: -60 }
    - { target: ac, value: -1 }
    - { target: skill.climb, value: -2 }
    - { target: skill.stealth, value: -2 }
  onset:
    - { kind: condition, status: stunned, duration: 2d4, unit: rounds }
    - { kind: condition, status: prone, duration: "1", unit: turns }
