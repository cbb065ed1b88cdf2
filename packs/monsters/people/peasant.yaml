name: Angry Peasant
type: monster
icon: farmer
system:
  description: <p>He has been robbed by both armies and tithed on the remainder. Tonight he has brought the
    neighbours.</p>
  notes: <p>Morale is 9 while the mob outnumbers you three to one and its loudest member is standing. Name one
    of them aloud and he remembers an errand.</p>
  hitDice: 0.5
  hpFormula: 1d4
  hp: { value: 2, max: 2 }
  baseAc: 12
  speed: 120
  morale: 6
  numberAppearing: 4d6
  habitats: [road, town]
items:
  - name: Pitchfork
    type: weapon
    icon: pitchfork
    system:
      kind: melee
      damage: 1d6
      twoHanded: true
  - { from: rock }
