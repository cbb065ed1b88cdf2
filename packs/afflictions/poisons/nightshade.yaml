name: Deadly Nightshade
type: poison
icon: berries-bowl
system:
  description: <p>Venetian ladies drop it in their eyes to look ardent. Ten of the sweet black berries make a widower.</p>
  signs: Huge black pupils, a scarlet face, a mouth too dry to speak, and hands that pluck at nothing.
  consequence: Swimming sight gives −4 to hit with missiles and −2 to Search.
  ending: The eyes come right in half a day. Neutralize Poison ends it sooner.
  delay: { duration: 1d4, unit: turns }
  interval: { duration: "3", unit: hours }
  saves: 4
  modifiers:
    - { target: attack.missile, value: -4 }
    - { target: skill.search, value: -2 }
  failure:
    - { kind: drain, score: wis, formula: 1d4 }
  crisisAt: 3
  crisis:
    - { kind: condition, status: blinded, duration: 1d6, unit: hours }
    - { kind: drain, score: con, formula: 1d6 }
