name: Smallpox
type: disease
icon: spotted-wound
system:
  description: <p>No mother counts her children until they have had it. Physicians hang the room with red cloth, and hope.</p>
  signs: Backache and fever, and then hard pustules, thickest on the face and palms.
  consequence: Fever gives −2 to hit, and the face gives −3 to reactions.
  ending: The scabs fall after ten days, and leave their pits. Cure Disease may end it sooner.
  delay: { duration: 1d4+9, unit: days }
  interval: { duration: "2", unit: days }
  saves: 5
  modifiers:
    - { target: attack, value: -2 }
    - { target: reaction, value: -3 }
  failure:
    - { kind: drain, score: con, formula: 1d3 }
    - { kind: drain, score: cha, formula: "1" }
  crisisAt: 4
  crisis:
    - { kind: condition, status: blinded, duration: 1d4, unit: weeks }
