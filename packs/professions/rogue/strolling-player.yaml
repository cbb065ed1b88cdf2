name: Strolling Player
type: profession
icon: drama-masks
system:
  description: <p>You had been king four hundred times when the godly closed the playhouses.</p>
  walk: rogue
  modifiers:
    - { target: skill.languages, value: 1 }
  knacks:
    - { name: Disguise, chance: 3 }
    - { name: Acting, chance: 4 }
  trappings:
    - { key: face-paint, quantity: 1 }
    - { key: vizard, quantity: 1 }
    - { key: cloak, quantity: 1 }
