name: Belfry Bat
type: monster
icon: bat
system:
  description: <p>Its wings would span a door. Sextons who go up to see about the smell are found very pale.</p>
  notes: <p>Flies, and hunts by ear. It knocks out the lights before it feeds. A rung bell leaves it helpless
    for a round.</p>
  hitDice: 1
  hpFormula: 1d8
  hp: { value: 4, max: 4 }
  baseAc: 14
  speed: 180
  morale: 6
  numberAppearing: 2d4
  mindless: true
items:
  - name: Bite
    type: weapon
    icon: neck-bite
    system:
      kind: melee
      damage: 1d4
      natural: true
      load: none
