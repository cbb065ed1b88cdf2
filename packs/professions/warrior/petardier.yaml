name: Petardier
type: profession
icon: unlit-bomb
system:
  description: <p>Your job was to screw a bomb to the gate while they watched. The post fell vacant often.</p>
  walk: warrior
  modifiers:
    - { target: skill.openDoors, value: 2 }
  knacks:
    - { name: Cutting Fuses, chance: 4 }
  trappings:
    - { key: hand-drill, quantity: 1 }
    - { key: slow-match, quantity: 5 }
    - { key: tinderbox, quantity: 1 }
