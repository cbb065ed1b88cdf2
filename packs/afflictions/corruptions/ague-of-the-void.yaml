name: Ague of the Void
type: corruption
icon: thermometer-cold
system:
  description: <p>A draught from between the stars has got into your marrow.</p>
  consequence: You shiver without rest, at −1 to hit and −1 to Tinker.
  ending: You thaw in 1d4 weeks.
  lasts: { duration: 1d4, unit: weeks }
  modifiers:
    - { target: attack, value: -1 }
    - { target: skill.tinker, value: -1 }
