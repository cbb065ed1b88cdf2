name: Clockwork Soldier
type: monster
icon: clockwork
system:
  description: <p>Made to strike the hours for an emperor, and afterwards improved. It bows before it begins.</p>
  notes: "<p>Repeats the same eight moves: anyone who spends a round watching gains +2 AC against it. It runs
    down after a turn. The keyhole is between the shoulders.</p>"
  hitDice: 6
  hpFormula: 6d8
  hp: { value: 27, max: 27 }
  baseAc: 18
  speed: 60
  morale: 12
  numberAppearing: "1"
  mindless: true
items:
  - name: Halberd Arm
    type: weapon
    icon: sharp-halberd
    system:
      kind: melee
      damage: 1d10
      count: 2
      natural: true
      load: none
