name: Housebreaker
type: profession
icon: lock-picking
system:
  description: <p>You have been in all the best houses.</p>
  walk: rogue
  modifiers:
    - { target: skill.tinker, value: 1 }
    - { target: skill.climb, value: 1 }
    - { target: skill.stealth, value: 1 }
  trappings:
    - { key: crowbar, quantity: 1 }
    - { key: dark-lantern, quantity: 1 }
    - { key: lamp-oil, quantity: 1 }
    - { key: sack, quantity: 1 }
