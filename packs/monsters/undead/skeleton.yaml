name: Skeleton
type: monster
icon: skeleton
system:
  description:
    <p>Put together in the charnel house from whatever was nearest. It has two left hands and manages
    well enough.</p>
  notes: "<p>Follows its last order to the word. Arrows, bolts and shot mostly pass between the ribs: halve
    their damage.</p>"
  hitDice: 1
  hpFormula: 1d8
  hp: { value: 4, max: 4 }
  baseAc: 13
  speed: 120
  morale: 12
  numberAppearing: 3d4
  undead: true
  mindless: true
items:
  - name: Rusty Sword
    type: weapon
    icon: rusty-sword
    system:
      kind: melee
      damage: 1d6
