name: A Door Made of You
type: corruption
icon: magic-gate
system:
  description: <p>You split from throat to navel, on a stair going down among wrong stars. Something is
    climbing it, and has a long way yet to come.</p>
  consequence: You are stunned for 1 turn. The draught from below is +3 to casting, and you are −6 CON, −4 CHA
    and −2 to all saves.
  ending: Lace your doublet tight. Each year the footsteps are louder.
  modifiers:
    - { target: casting, value: 3 }
    - { target: score.con, value: -6 }
    - { target: score.cha, value: -4 }
    - { target: save.all, value: -2 }
  onset:
    - { kind: condition, status: stunned, duration: "1", unit: turns }
