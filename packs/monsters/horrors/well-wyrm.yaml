name: Well Wyrm
type: monster
icon: sea-serpent
system:
  description: <p>A boy threw it down the well when it was the size of a bootlace. Now it sleeps wrapped three
    times round the hill, and takes the milk of nine cows.</p>
  notes: <p>Cut pieces crawl back and join, healing 5 HP a round, unless it is fought in running water. Spiked
    armour does 1d8 to it each time that it squeezes.</p>
  hitDice: 11
  hpFormula: 11d8
  hp: { value: 49, max: 49 }
  baseAc: 18
  speed: 90
  morale: 9
  numberAppearing: "1"
  special: true
items:
  - name: Bite
    type: weapon
    icon: worm-mouth
    system:
      kind: melee
      damage: 2d8
      natural: true
      load: none
  - name: Coils
    type: weapon
    icon: snake-spiral
    system:
      kind: melee
      damage: 2d6
      natural: true
      load: none
      save: paralysis
      effects:
        - kind: condition
          status: held
          label: In its coils
          duration: "1"
          unit: rounds
          onSave: negates
