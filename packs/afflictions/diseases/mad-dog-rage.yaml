name: Mad Dog's Rage
type: disease
icon: hound
system:
  description: <p>The bitten are ducked in the sea and fed the dog's liver. Then everyone waits, for weeks, and is very kind.</p>
  signs: The old bite itches. The throat shuts at the sight of water, and a draught of air brings on convulsions.
  consequence: Spasms give −4 to casting and −3 to reactions.
  ending: Few see the fourth day of it. Cure Disease may end it sooner.
  delay: { duration: 1d4+1, unit: weeks }
  interval: { duration: "1", unit: days }
  saves: 4
  saveBonus: -2
  modifiers:
    - { target: casting, value: -4 }
    - { target: reaction, value: -3 }
  failure:
    - { kind: drain, score: wis, formula: 1d4 }
  crisisAt: 3
  crisis:
    - { kind: kill }
