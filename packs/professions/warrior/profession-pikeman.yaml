name: Pikeman
type: profession
icon: pikeman
system:
  description: <p>You stood in the fifth rank, then the third, then the first. You can count.</p>
  walk: warrior
  modifiers:
    - { target: skill.openDoors, value: 1 }
    - { target: skill.bushcraft, value: 1 }
  knacks:
    - { name: Drill, chance: 4 }
  trappings:
    - { key: pike, quantity: 1 }
    - { key: ordinary-clothes, quantity: 1 }
