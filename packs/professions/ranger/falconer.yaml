name: Falconer
type: profession
icon: eagle-head
system:
  description: <p>You gave ten years to a creature that would have left you for a pigeon, and did.</p>
  walk: ranger
  modifiers:
    - { target: skill.climb, value: 1 }
    - { target: skill.search, value: 1 }
  knacks:
    - { name: Hawking, chance: 4 }
  trappings:
    - { key: gloves, quantity: 1 }
    - { key: whistle, quantity: 1 }
    - { key: twine, quantity: 1 }
