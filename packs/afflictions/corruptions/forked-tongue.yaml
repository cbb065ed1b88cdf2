name: Forked Tongue
type: corruption
icon: snake-tongue
system:
  description: <p>Your tongue splits to the root, and tastes the air without asking you.</p>
  consequence: "It gets round any speech, for +2 to Languages, but nobody believes what it says: −2 CHA."
  ending: Stitches will not hold it together.
  modifiers:
    - { target: skill.languages, value: 2 }
    - { target: score.cha, value: -2 }
