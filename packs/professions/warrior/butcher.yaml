name: Butcher
type: profession
icon: meat-cleaver
system:
  description: <p>You cannot shake a hand without noticing where it would come off.</p>
  walk: warrior
  modifiers:
    - { target: skill.openDoors, value: 1 }
    - { target: skill.firstAid, value: 1 }
  knacks:
    - { name: Jointing a Carcass, chance: 4 }
  trappings:
    - { key: cleaver, quantity: 1 }
    - { key: whetstone, quantity: 1 }
    - { key: salt, quantity: 1 }
