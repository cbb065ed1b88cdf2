name: Weeping Sigils
type: corruption
icon: stigmata
system:
  description: <p>The words of the failed spell rise on your skin in boils, with your mistake underlined.</p>
  consequence: They fester, for −2 CON and −1 to reactions.
  ending: They dry and flake away in 2d4 weeks.
  lasts: { duration: 2d4, unit: weeks }
  modifiers:
    - { target: score.con, value: -2 }
    - { target: reaction, value: -1 }
