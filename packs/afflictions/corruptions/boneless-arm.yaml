name: Boneless Arm
type: corruption
icon: curled-tentacle
system:
  description: <p>The bones of one arm melt, and suckers pucker along what remains.</p>
  consequence: You drop your weapon. The arm is useless for shield or two-handed weapon and −2 to reactions,
    but it clings, for +1 to Climb.
  ending: Lop it off, and the same again grows back.
  modifiers:
    - { target: useless.arm, value: 1 }
    - { target: skill.climb, value: 1 }
    - { target: reaction, value: -2 }
  onset:
    - { kind: drop }
