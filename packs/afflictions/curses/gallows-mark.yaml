name: The Gallows Mark
type: curse
icon: gibbet
system:
  description: <p>Spoken from the ladder by someone who did not do it, to those who knew as much.</p>
  signs: A red weal circles the neck, and is a little deeper each week.
  consequence: The mark gives −2 to reactions, and short breath gives −2 to saves against Breath.
  ending: It ends when the hanged one's name is cleared in open court, or after the sixth week. Remove Curse may also lift it.
  delay: { duration: 1d3, unit: days }
  interval: { duration: "1", unit: weeks }
  saves: 6
  modifiers:
    - { target: reaction, value: -2 }
    - { target: save.breath, value: -2 }
  failure:
    - { kind: drain, score: con, formula: 1d2 }
  crisisAt: 6
  crisis:
    - { kind: kill }
