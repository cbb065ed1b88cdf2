name: Mountebank
type: profession
icon: potion-ball
system:
  description: <p>Your elixir cured everything for about as long as it takes to harness a horse.</p>
  walk: rogue
  modifiers:
    - { target: skill.sleightOfHand, value: 1 }
  knacks:
    - { name: Patter, chance: 4 }
    - { name: Leaving Town, chance: 3 }
  trappings:
    - { key: vial, quantity: 5 }
    - { key: herbs, quantity: 2 }
    - { key: handbell, quantity: 1 }
