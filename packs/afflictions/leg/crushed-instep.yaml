name: Crushed Instep
type: injury
icon: boot-stomp
system:
  description: <p>The small bones of the foot crackle like kindling.</p>
  consequence: You are prone for 1d4 rounds, and then walk on the heel at −60 movement and −2 to Climb.
  ending: The bones settle at full HP, or with Cure Serious Wounds.
  region: leg
  severity: 6
  healing: mends
  modifiers:
    - { target: movement, value: -60 }
    - { target: skill.climb, value: -2 }
  onset:
    - { kind: condition, status: prone, duration: 1d4, unit: rounds }
