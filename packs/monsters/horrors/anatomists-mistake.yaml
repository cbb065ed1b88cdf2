name: Anatomist's Mistake
type: monster
icon: frankenstein-creature
system:
  description: <p>The best parts of nine hanged men, very neatly sewn. They do not all want the same thing.</p>
  notes: "<p>Roll a d6 each round: on a 1 it argues with itself and does nothing. It dreads fire and the sight
    of a scalpel. Call it by one of its names and that part may listen.</p>"
  hitDice: 7
  hpFormula: 7d8
  hp: { value: 31, max: 31 }
  baseAc: 13
  speed: 90
  morale: 10
  numberAppearing: "1"
items:
  - name: Mismatched Fist
    type: weapon
    icon: fist
    system:
      kind: melee
      damage: 1d10
      natural: true
      load: none
      count: 2
