name: The Brand
type: rebuke
icon: heraldic-sun
system:
  description: <p>His wheel is burned into your brow, upside down. The faithful cross the street.</p>
  consequence: The iron deals 1d4 damage. You are −3 to reactions and −2 to casting.
  ending: Beg pardon at every church door you pass. The brand heals clean in 2 weeks.
  lasts: { duration: "2", unit: weeks }
  modifiers:
    - { target: reaction, value: -3 }
    - { target: casting, value: -2 }
  onset:
    - { kind: damage, formula: 1d4 }
