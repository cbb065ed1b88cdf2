name: Antiquary
type: profession
icon: ancient-ruins
system:
  description: <p>You spent your inheritance on broken pots, and can prove that the county was founded by Trojans.</p>
  walk: academic
  modifiers:
    - { target: skill.languages, value: 1 }
    - { target: skill.architecture, value: 1 }
  knacks:
    - { name: Old Histories, chance: 4 }
  trappings:
    - { key: magnifying-glass, quantity: 1 }
    - { key: trowel, quantity: 1 }
    - { key: blank-book, quantity: 1 }
