name: Henbane
type: poison
icon: sleepy
system:
  description: <p>Tooth-drawers burn the seeds, and certain innkeepers steep them in the ale of guests who travel alone.</p>
  signs: A heavy head, a thick tongue, and a fixed belief that the floor is a long way down.
  consequence: Stupor gives −2 to hit and −2 to casting.
  ending: It is slept off by morning, often without boots or purse. Neutralize Poison ends it sooner.
  delay: { duration: "1", unit: turns }
  interval: { duration: "1", unit: turns }
  saves: 3
  saveBonus: -2
  modifiers:
    - { target: attack, value: -2 }
    - { target: casting, value: -2 }
  failure:
    - { kind: condition, status: asleep, duration: 1d6, unit: hours }
