name: Ashen Palate
type: corruption
icon: bread
system:
  description: <p>All food is cinders in your mouth, except what has begun to rot.</p>
  consequence: "You eat as little as you can, and lose by it: −1 CON."
  ending: You have had your last good dinner.
  modifiers:
    - { target: score.con, value: -1 }
