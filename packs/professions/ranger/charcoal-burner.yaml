name: Charcoal Burner
type: profession
icon: thrown-charcoal
system:
  description: <p>You sat up alone with the kiln, deep in the wood, and learned not to answer when called.</p>
  walk: ranger
  modifiers:
    - { target: skill.bushcraft, value: 2 }
  knacks:
    - { name: Tending Fires, chance: 4 }
  trappings:
    - { key: hand-axe, quantity: 1 }
    - { key: shovel, quantity: 1 }
    - { key: tinderbox, quantity: 1 }
