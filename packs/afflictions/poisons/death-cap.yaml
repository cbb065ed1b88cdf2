name: Death Cap
type: poison
icon: mushroom-gills
system:
  description: <p>A pale, wholesome-looking mushroom that is said to taste very well. By the time it speaks, the cook is two counties off.</p>
  signs: A night of purging, a day of feeling almost well, and then the eyes turn yellow.
  consequence: Weakness gives −1 to hit and −30 to movement.
  ending: It has done its worst by the fifth day. Neutralize Poison ends it sooner.
  delay: { duration: 1d6+6, unit: hours }
  interval: { duration: "1", unit: days }
  saves: 4
  saveBonus: -2
  modifiers:
    - { target: attack, value: -1 }
    - { target: movement, value: -30 }
  failure:
    - { kind: drain, score: con, formula: 1d6 }
