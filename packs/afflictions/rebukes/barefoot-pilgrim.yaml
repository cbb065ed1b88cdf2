name: Barefoot Pilgrim
type: rebuke
icon: barefoot
system:
  description: <p>The soles of your shoes grow hot as griddles, until you take them off and go as the poor do.</p>
  consequence: Your tender feet are −30 movement and −1 to Climb.
  ending: You may be shod again in 1d6 days.
  lasts: { duration: 1d6, unit: days }
  modifiers:
    - { target: movement, value: -30 }
    - { target: skill.climb, value: -1 }
