name: Sailor
type: profession
icon: anchor
system:
  description: <p>You have been twice round the Cape and still have eleven teeth.</p>
  walk: ranger
  modifiers:
    - { target: skill.climb, value: 2 }
    - { target: skill.languages, value: 1 }
  knacks:
    - { name: Knots, chance: 4 }
  trappings:
    - { key: rope, quantity: 1 }
    - { key: dagger, quantity: 1 }
    - { key: pipe-and-tobacco, quantity: 1 }
