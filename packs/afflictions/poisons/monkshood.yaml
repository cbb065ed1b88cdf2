name: Monkshood
type: poison
icon: trefoil-lily
system:
  description: <p>The root of the blue wolfsbane, boiled to a tar. Hunters smear it on bolts, and wash their hands twice.</p>
  signs: The lips tingle, ants seem to walk under the skin, and the pulse stumbles. The mind stays horribly clear.
  consequence: A failing pulse gives −2 to initiative.
  ending: The heart steadies within the hour, or stops. Neutralize Poison ends it sooner.
  delay: { duration: 1d4, unit: rounds }
  interval: { duration: "1", unit: turns }
  saves: 4
  modifiers:
    - { target: initiative, value: -2 }
  failure:
    - { kind: drain, score: str, formula: 1d3 }
  crisisAt: 4
  crisis:
    - { kind: kill }
