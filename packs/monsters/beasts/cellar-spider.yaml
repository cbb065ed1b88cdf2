name: Cellar Spider
type: monster
icon: hanging-spider
system:
  description: <p>Pale, and as broad as a cartwheel. Those are not hams hanging from the vault.</p>
  notes:
    <p>Drops on the last in line, surprising on 1–4, and hauls them up once they stiffen. Its larder stays
    alive for a week. The web burns fast, and so does whoever is in it.</p>
  hitDice: 3
  hpFormula: 3d8
  hp: { value: 13, max: 13 }
  baseAc: 14
  speed: 120
  morale: 8
  numberAppearing: 1d3
  mindless: true
  special: true
items:
  - name: Fangs
    type: weapon
    icon: spider-face
    system:
      kind: melee
      damage: 1d6
      natural: true
      load: none
      save: poison
      effects:
        - kind: condition
          status: held
          label: Spider venom
          duration: 1d4
          unit: turns
          onSave: negates
