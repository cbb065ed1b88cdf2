name: Corrosive Sublimate
type: poison
icon: syringe
system:
  description: <p>Quicksilver married to salt. It keeps its strength for a century, which is why locksmiths paint it on needles.</p>
  signs: A taste of brass, grey gums, and a black thread that runs up the vein from the wound.
  consequence: Trembling hands give −1 to hit and −1 to Tinker.
  ending: The body is clear of it in a day. Neutralize Poison ends it sooner.
  delay: { duration: "1", unit: turns }
  interval: { duration: "6", unit: hours }
  saves: 4
  modifiers:
    - { target: attack, value: -1 }
    - { target: skill.tinker, value: -1 }
  failure:
    - { kind: drain, score: con, formula: 1d3 }
  crisisAt: 3
  crisis:
    - { kind: drain, score: con, formula: 1d6 }
