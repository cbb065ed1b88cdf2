name: Woodcutter
type: profession
icon: axe-in-stump
system:
  description: <p>There was one oak that your father told you to leave. The navy paid very well for it.</p>
  walk: ranger
  modifiers:
    - { target: skill.bushcraft, value: 1 }
    - { target: skill.openDoors, value: 1 }
  knacks:
    - { name: Felling Timber, chance: 4 }
  trappings:
    - { key: hand-axe, quantity: 1 }
    - { key: saw, quantity: 1 }
    - { key: rope, quantity: 1 }
