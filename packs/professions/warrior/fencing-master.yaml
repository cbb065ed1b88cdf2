name: Fencing Master
type: profession
icon: fencer
system:
  description: <p>You taught rich boys just enough to get them killed, fees in advance.</p>
  walk: warrior
  modifiers:
    - { target: skill.sleightOfHand, value: 1 }
    - { target: skill.firstAid, value: 1 }
  knacks:
    - { name: Sizing Up a Swordsman, chance: 4 }
  trappings:
    - { key: rapier, quantity: 1 }
    - { key: gloves, quantity: 1 }
