name: Duke of Flies
type: monster
icon: fly
system:
  description: <p>A robe, a coronet and a hum. Milk turns for ten miles around, and the newly dead sit up and bow.</p>
  notes:
    <p>Flies, and is hurt only by magic or holy things. He stays while the circle that called him is whole
    and its maker lives. Whoever first sees under the coronet saves against Magic or flees for a turn.</p>
  hitDice: 14
  hpFormula: 14d8
  hp: { value: 63, max: 63 }
  baseAc: 20
  speed: 120
  morale: 11
  numberAppearing: "1"
  special: true
items:
  - name: Sceptre
    type: weapon
    icon: bird-scepter
    system:
      kind: melee
      damage: 3d6
      count: 2
  - name: Breath of Flies
    type: weapon
    icon: poison-cloud
    system:
      kind: thrown
      damage: 2d6
      natural: true
      load: none
      range: { short: 30, medium: 60, long: 90 }
      save: poison
      effects:
        - kind: condition
          status: diseased
          label: Flyblown
          modifiers:
            - { target: score.con, value: -4 }
          duration: "1"
          unit: weeks
          onSave: negates
  - { from: charm-person }
  - { from: evil-eye }
  - { from: detect-magic }
