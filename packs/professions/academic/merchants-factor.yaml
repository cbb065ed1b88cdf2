name: Merchant's Factor
type: profession
icon: abacus
system:
  description: <p>You put the whole of your master's fortune into tulips.</p>
  walk: academic
  modifiers:
    - { target: skill.languages, value: 1 }
  knacks:
    - { name: Bookkeeping, chance: 4 }
    - { name: Haggling, chance: 3 }
  trappings:
    - { key: blank-book, quantity: 1 }
    - { key: scales, quantity: 1 }
    - { key: ordinary-clothes, quantity: 1 }
