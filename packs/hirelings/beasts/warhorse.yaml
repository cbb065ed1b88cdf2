name: Warhorse
type: hireling
icon: mounted-knight
system:
  description: <p>Stands for gunfire, and has been taught what to do about men on foot.</p>
  role: beast
  hp: { value: 14, max: 14 }
  baseAc: 13
  speed: 180
  morale: 9
  capacity: 30
  riddenCapacity: 10
items:
  - {
      name: Hooves,
      type: weapon,
      icon: horseshoe,
      system: { damage: 1d6, natural: true, equipped: true, load: none },
    }
