name: Gaoler
type: profession
icon: keyring
system:
  description: <p>You charged them for the straw, the irons, and taking the irons off.</p>
  walk: warrior
  modifiers:
    - { target: skill.search, value: 1 }
    - { target: skill.tinker, value: 1 }
  knacks:
    - { name: Smelling a Lie, chance: 3 }
  trappings:
    - { key: manacles, quantity: 1 }
    - { key: cudgel, quantity: 1 }
    - { key: lock, quantity: 1 }
