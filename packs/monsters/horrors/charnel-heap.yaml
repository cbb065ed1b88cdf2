name: Charnel Heap
type: monster
icon: fleshy-mass
system:
  description: <p>The pit was dug for two hundred and given two thousand. They have settled their differences
    and move as one.</p>
  notes:
    <p>Fills a passage from wall to wall and pours through gratings. It gains 1d8 HP from each corpse that
    it rolls over. Quicklime does it 2d6 damage a sack.</p>
  hitDice: 8
  hpFormula: 8d8
  hp: { value: 36, max: 36 }
  baseAc: 12
  speed: 30
  morale: 12
  numberAppearing: "1"
  mindless: true
  special: true
items:
  - name: Groping Arms
    type: weapon
    icon: interlaced-tentacles
    system:
      kind: melee
      damage: 1d6
      natural: true
      load: none
      count: 4
