name: Bird Bones
type: corruption
icon: raven
system:
  description: <p>The marrow drains from your bones. A high wind plays them like flutes.</p>
  consequence: You skim along at +30 movement, and are frail as a wren, at −2 STR and −2 CON.
  ending: Nothing fills them again.
  modifiers:
    - { target: movement, value: 30 }
    - { target: score.str, value: -2 }
    - { target: score.con, value: -2 }
