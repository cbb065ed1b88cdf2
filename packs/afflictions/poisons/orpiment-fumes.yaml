name: Orpiment Fumes
type: poison
icon: poison-cloud
system:
  description: <p>The painters' yellow, thrown on coals. Sappers blow it into countermines with a bellows.</p>
  signs: A reek of garlic, streaming eyes, and a cough that brings up pink froth.
  consequence: Coughing gives −2 to Stealth and −2 to casting.
  ending: The lungs clear in an hour of clean air. Neutralize Poison ends it sooner.
  interval: { duration: "2", unit: turns }
  saves: 3
  modifiers:
    - { target: skill.stealth, value: -2 }
    - { target: casting, value: -2 }
  failure:
    - { kind: damage, formula: 1d4 }
