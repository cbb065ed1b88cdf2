name: Glass Belly
type: corruption
icon: internal-organ
system:
  description: <p>From collar to groin you turn clear as a chemist's flask, and nearly as brittle. All the
    works can be seen.</p>
  consequence: Any foe can tell where to strike, for −2 AC, and you are −2 CON.
  ending: It never clouds over.
  modifiers:
    - { target: ac, value: -2 }
    - { target: score.con, value: -2 }
