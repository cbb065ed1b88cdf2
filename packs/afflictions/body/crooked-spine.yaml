name: Crooked Spine
type: injury
icon: spine-arrow
system:
  description: <p>A joint of the backbone is crushed to a wedge. Your feet seem a long way off, and belong to
    a drunkard.</p>
  consequence: You are prone for 1 turn. You shuffle ever after, at −4 DEX, −60 movement and −2 to Climb.
  ending: No bonesetter will touch it. Heal makes it straight.
  region: body
  severity: 13
  healing: lasting
  modifiers:
    - { target: score.dex, value: -4 }
    - { target: movement, value: -60 }
    - { target: skill.climb, value: -2 }
  onset:
    - { kind: condition, status: prone, duration: "1", unit: turns }
