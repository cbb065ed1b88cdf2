name: Prizefighter
type: profession
icon: fist
system:
  description: <p>You fought all comers at fairs. Your nose has pointed in several directions.</p>
  walk: warrior
  modifiers:
    - { target: skill.openDoors, value: 1 }
    - { target: skill.firstAid, value: 1 }
  knacks:
    - { name: Playing to the Crowd, chance: 3 }
  trappings:
    - { key: cestus, quantity: 1 }
    - { key: bandages, quantity: 3 }
