name: Grave Smell
type: corruption
icon: graveyard
system:
  description: <p>You smell of a vault opened in August. Crows follow you from gate to gate.</p>
  consequence: The reek goes before you, for −2 to reactions and −1 to Stealth.
  ending: No soap or pomander will ever shift it.
  modifiers:
    - { target: reaction, value: -2 }
    - { target: skill.stealth, value: -1 }
