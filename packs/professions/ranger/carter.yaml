name: Carter
type: profession
icon: old-wagon
system:
  description: <p>You know every rut between here and the sea, and have named the worst.</p>
  walk: ranger
  modifiers:
    - { target: skill.tinker, value: 1 }
    - { target: skill.openDoors, value: 1 }
  knacks:
    - { name: Driving, chance: 4 }
  trappings:
    - { key: whip, quantity: 1 }
    - { key: crowbar, quantity: 1 }
    - { key: fodder, quantity: 2 }
