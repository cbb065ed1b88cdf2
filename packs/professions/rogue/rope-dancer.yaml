name: Rope Dancer
type: profession
icon: tightrope
system:
  description: <p>The crowd paid to see you fall, and you disappointed them nightly.</p>
  walk: rogue
  modifiers:
    - { target: skill.climb, value: 2 }
  knacks:
    - { name: Balancing, chance: 4 }
  trappings:
    - { key: rope, quantity: 1 }
    - { key: ten-foot-pole, quantity: 1 }
