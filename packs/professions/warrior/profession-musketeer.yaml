name: Musketeer
type: profession
icon: musket
system:
  description: <p>You fired at smoke for six years, and sold the musket to buy something lighter.</p>
  walk: warrior
  modifiers:
    - { target: skill.tinker, value: 1 }
  knacks:
    - { name: Judging Powder, chance: 4 }
  trappings:
    - { key: matchlock-arquebus, quantity: 1 }
    - { key: powder-and-shot, quantity: 12 }
    - { key: slow-match, quantity: 3 }
