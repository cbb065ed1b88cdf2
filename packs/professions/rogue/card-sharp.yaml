name: Card Sharp
type: profession
icon: poker-hand
system:
  description: <p>You have never gambled in your life.</p>
  walk: rogue
  modifiers:
    - { target: skill.sleightOfHand, value: 2 }
  knacks:
    - { name: Gaming, chance: 4 }
  trappings:
    - { key: playing-cards, quantity: 1 }
    - { key: loaded-dice, quantity: 1 }
    - { key: plumed-hat, quantity: 1 }
