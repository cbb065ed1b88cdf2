name: Hemlock
type: poison
icon: herbs-bundle
system:
  description: <p>It grows in every ditch, smells of mice, and is taken for parsley each spring. Scholars think it a dignified end.</p>
  signs: The feet go cold and dead, and the cold climbs.
  consequence: Dead legs give −60 to movement.
  ending: It ebbs after the third hour, unless it has reached the chest. Neutralize Poison ends it sooner.
  delay: { duration: 1d3, unit: turns }
  interval: { duration: "1", unit: hours }
  saves: 3
  modifiers:
    - { target: movement, value: -60 }
  failure:
    - { kind: drain, score: dex, formula: 1d4 }
  crisisAt: 3
  crisis:
    - { kind: kill }
