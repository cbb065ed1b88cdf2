name: The Sweat
type: disease
icon: water-drop
system:
  description: "<p>Thought gone since our grandfathers' day. It prefers the young and well fed: merry at dinner, dead at supper.</p>"
  signs: A sudden dread, then a drenching, stinking sweat, and a terrible wish to sleep.
  consequence: Exhaustion gives −2 to hit and −60 to movement.
  ending: Whoever lasts a day and a night is safe. Cure Disease may end it sooner.
  delay: { duration: 1d12, unit: hours }
  interval: { duration: "6", unit: hours }
  saves: 4
  saveBonus: 2
  modifiers:
    - { target: attack, value: -2 }
    - { target: movement, value: -60 }
  failure:
    - { kind: drain, score: str, formula: 1d4 }
  crisisAt: 4
  crisis:
    - { kind: kill }
