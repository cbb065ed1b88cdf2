name: Severed Foot
type: injury
icon: leather-boot
system:
  description: <p>You step back, and your boot stays where it was, still laced.</p>
  consequence: "You are stunned for 1d4 rounds and prone for 2d4 rounds. The leg is useless: you move at 30 at
    best and cannot Charge, with −1 AC, −2 to Climb and −1 to Stealth. On a peg you walk again, with only
    −30 movement and −1 to Climb and Stealth."
  ending: If the foot is recovered, Cure Serious Wounds rejoins it within a week. Heal grows another.
  region: leg
  severity: 13
  healing: severed
  part: foot
  modifiers:
    - { target: useless.leg, value: 1 }
    - { target: ac, value: -1 }
    - { target: skill.climb, value: -2 }
    - { target: skill.stealth, value: -1 }
  easedBy: peg
  eased:
    - { target: movement, value: -30 }
    - { target: skill.climb, value: -1 }
    - { target: skill.stealth, value: -1 }
  onset:
    - { kind: condition, status: stunned, duration: 1d4, unit: rounds }
    - { kind: condition, status: prone, duration: 2d4, unit: rounds }
