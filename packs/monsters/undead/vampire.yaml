name: Vampire
type: monster
icon: vampire-dracula
system:
  description: <p>Ruddy, swollen and in excellent spirits, eight months after the funeral. Its relations are
    wasting away in order of affection.</p>
  notes:
    <p>Must be asked in, and lies helpless by day. Only silver, fire or magic harms it, and each bite heals
    it by the damage done. At 0 HP it seeps back to the grave as mist; there it needs a stake, a spade through
    the neck, and a pyre.</p>
  hitDice: 9
  hpFormula: 9d8
  hp: { value: 40, max: 40 }
  baseAc: 18
  speed: 150
  morale: 11
  numberAppearing: "1"
  undead: true
  special: true
items:
  - name: Bite
    type: weapon
    icon: pretty-fangs
    system:
      kind: melee
      damage: 1d10
      natural: true
      load: none
      save: magic
      effects:
        - kind: condition
          status: hindered
          label: Drained of blood
          modifiers:
            - { target: score.con, value: -2 }
          duration: "1"
          unit: weeks
          onSave: negates
  - name: Backhand
    type: weapon
    icon: claw
    system:
      kind: melee
      damage: 1d8
      natural: true
      load: none
  - { from: charm-person }
