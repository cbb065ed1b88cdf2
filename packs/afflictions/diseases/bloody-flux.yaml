name: The Bloody Flux
type: disease
icon: empty-wood-bucket
system:
  description: <p>It follows every army, and has raised more sieges than any relief. The well is always too near the ditch.</p>
  signs: Cramps, a sunken face, and twenty hurried walks a day.
  consequence: Cramps give −30 to movement and −1 to Stealth.
  ending: The bowels settle in under a week. Cure Disease may end it sooner.
  delay: { duration: 1d3, unit: days }
  interval: { duration: "1", unit: days }
  saves: 6
  saveBonus: 2
  modifiers:
    - { target: movement, value: -30 }
    - { target: skill.stealth, value: -1 }
  failure:
    - { kind: drain, score: con, formula: 1d3 }
