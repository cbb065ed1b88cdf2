name: Dragon
type: monster
icon: dragon-head
system:
  description: <p>Scholars have proved that there are none left. It has read their books, which came with the
    scholars.</p>
  notes:
    "<p>Flies at 240. It can breathe three times a day: roll against everyone in a 60-foot cone. It has met
    cannon once, and deals with the powder wagons first.</p>"
  hitDice: 13
  hpFormula: 13d8
  hp: { value: 58, max: 58 }
  baseAc: 20
  speed: 90
  morale: 10
  numberAppearing: "1"
  special: true
items:
  - name: Claw
    type: weapon
    icon: claws
    system:
      kind: melee
      damage: 1d8
      natural: true
      load: none
      count: 2
  - name: Bite
    type: weapon
    icon: dragon-head
    system:
      kind: melee
      damage: 3d8
      natural: true
      load: none
  - name: Fiery Breath
    type: weapon
    icon: dragon-breath
    system:
      kind: thrown
      damage: 2d6
      natural: true
      load: none
      range: { short: 60, medium: 60, long: 60 }
      save: breath
      effects:
        - { kind: damage, formula: 4d6, onSave: half }
