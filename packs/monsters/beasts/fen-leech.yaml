name: Fen Leech
type: monster
icon: leeching-worm
system:
  description: <p>As long as a man's leg, and thicker once it has fed. Waders feel only a pleasant drowsiness.</p>
  notes:
    "<p>After a hit it clings: roll its damage each round with no attack. Salt or flame makes it let go at
    once.</p>"
  hitDice: 2
  hpFormula: 2d8
  hp: { value: 9, max: 9 }
  baseAc: 12
  speed: 30
  morale: 10
  numberAppearing: 1d6
  mindless: true
items:
  - name: Sucker
    type: weapon
    icon: lamprey-mouth
    system:
      kind: melee
      damage: 1d4
      natural: true
      load: none
