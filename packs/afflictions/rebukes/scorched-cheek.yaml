name: Scorched Cheek
type: rebuke
icon: burning-embers
system:
  description: <p>The print of four fingers rises red on your face. Everyone knows whose they are.</p>
  consequence: The slap deals 1 damage, and the mark is −1 to reactions.
  ending: Wear it uncovered. It peels in 1d4 days.
  lasts: { duration: 1d4, unit: days }
  modifiers:
    - { target: reaction, value: -1 }
  onset:
    - { kind: damage, formula: "1" }
