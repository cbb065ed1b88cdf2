name: Unborn Twin
type: corruption
icon: baby-face
system:
  description: <p>A small face pushes out at the nape of your neck. It is cleverer than you, and says that it
    was here first.</p>
  consequence: You are stunned for 1d4 rounds. Its counsel is +2 INT; its company is −4 WIS and −2 CHA.
  ending: You will die on the same day, and it knows which.
  modifiers:
    - { target: score.int, value: 2 }
    - { target: score.wis, value: -4 }
    - { target: score.cha, value: -2 }
  onset:
    - { kind: condition, status: stunned, duration: 1d4, unit: rounds }
