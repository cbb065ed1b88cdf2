name: Wall of Darts
type: hazard
icon: dart
system:
  description: <p>A loose flagstone works a bellows behind a frieze of open mouths. Spent darts lie along the far wall. [[/skill search]] finds the stone, and wax stops the mouths.</p>
  text: The carved faces all spit at once.
  attacks: true
  bonus: 3
  effects:
    - { kind: damage, formula: 1d4 }
