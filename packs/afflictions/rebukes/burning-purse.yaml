name: Burning Purse
type: rebuke
icon: two-coins
system:
  description: <p>Gold is His colour, and you have been too fond of it. Every coin is hot to you, except those
    that you give away.</p>
  consequence: Your blistered fingers take 1d2 damage, and are −2 to Sleight of Hand and Tinker.
  ending: The coins cool in 1d6 days.
  lasts: { duration: 1d6, unit: days }
  modifiers:
    - { target: skill.sleightOfHand, value: -2 }
    - { target: skill.tinker, value: -2 }
  onset:
    - { kind: damage, formula: 1d2 }
