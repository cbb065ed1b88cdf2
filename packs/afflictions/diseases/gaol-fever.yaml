name: Gaol Fever
type: disease
icon: imprisoned
system:
  description: <p>It comes up from the cells with the prisoners, and has been known to take judge and jury at one sitting.</p>
  signs: Spots like flea bites all over the trunk, a mousy smell, and a dull, muttering stupor.
  consequence: Stupor gives −2 to initiative and −2 to casting.
  ending: The fever turns on the twelfth day. Cure Disease may end it sooner.
  delay: { duration: 1d6+4, unit: days }
  interval: { duration: "2", unit: days }
  saves: 6
  modifiers:
    - { target: initiative, value: -2 }
    - { target: casting, value: -2 }
  failure:
    - { kind: drain, score: int, formula: 1d2 }
    - { kind: drain, score: con, formula: 1d2 }
