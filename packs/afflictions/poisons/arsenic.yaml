name: White Arsenic
type: poison
icon: powder
system:
  description: <p>Sold for rats, and called inheritance powder. It has no taste, and the physician will put it down to bad oysters.</p>
  signs: A burning throat, a thirst that nothing slakes, and gripes that fold the body double.
  consequence: The gripes give −2 to hit.
  ending: Whoever sees the second dawn will live. Neutralize Poison ends it sooner.
  delay: { duration: 1d3, unit: hours }
  interval: { duration: "6", unit: hours }
  saves: 5
  saveBonus: -1
  modifiers:
    - { target: attack, value: -2 }
  failure:
    - { kind: drain, score: con, formula: 1d4 }
