name: Name Eaten
type: corruption
icon: invisible-face
system:
  description: <p>Your name fades from the parish register, and then from your mother.</p>
  consequence: "Nobody can keep you in mind: −4 CHA, and +1 to Stealth."
  ending: Any new name you take goes the same way.
  modifiers:
    - { target: score.cha, value: -4 }
    - { target: skill.stealth, value: 1 }
