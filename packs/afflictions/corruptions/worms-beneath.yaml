name: Worms Beneath
type: corruption
icon: worms
system:
  description: <p>Long shapes travel under your skin, and gather on the side nearest a corpse.</p>
  consequence: They eat your dinner, for −2 CON, and your poisons, for +2 to saves against Poison. The sight
    is −1 to reactions.
  ending: They have only come early, and will stay.
  modifiers:
    - { target: score.con, value: -2 }
    - { target: save.poison, value: 2 }
    - { target: reaction, value: -1 }
