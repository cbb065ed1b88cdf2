name: Beggar
type: profession
icon: pay-money
system:
  description: <p>You lost a leg at three famous sieges, and had it back each night for the walk home.</p>
  walk: rogue
  modifiers:
    - { target: skill.stealth, value: 1 }
    - { target: skill.search, value: 1 }
  knacks:
    - { name: Feigning Sickness, chance: 4 }
  trappings:
    - { key: rags, quantity: 1 }
    - { key: soap, quantity: 1 }
    - { key: cudgel, quantity: 1 }
