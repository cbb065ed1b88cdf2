name: Navigator
type: profession
icon: compass
system:
  description: <p>You always knew exactly how far north you were. The rocks were to the east.</p>
  walk: academic
  modifiers:
    - { target: skill.search, value: 1 }
    - { target: skill.languages, value: 1 }
  knacks:
    - { name: Navigation, chance: 4 }
  trappings:
    - { key: compass, quantity: 1 }
    - { key: cross-staff, quantity: 1 }
