name: Stolen Sleep
type: corruption
icon: tired-eye
system:
  description: <p>When you sleep you labour in someone else's mine, and wake with its dirt under your nails.</p>
  consequence: Worn thin, you are −2 WIS and −1 to initiative.
  ending: The indenture has no term.
  modifiers:
    - { target: score.wis, value: -2 }
    - { target: initiative, value: -1 }
