name: Privateer
type: profession
icon: pirate-flag
system:
  description: <p>You had a letter from the king that made it legal. Peace was signed while you were at sea.</p>
  walk: warrior
  modifiers:
    - { target: skill.climb, value: 2 }
  knacks:
    - { name: Seamanship, chance: 3 }
  trappings:
    - { key: cutlass, quantity: 1 }
    - { key: grappling-hook, quantity: 1 }
    - { key: brandy, quantity: 1 }
