name: Fortune Teller
type: profession
icon: crystal-ball
system:
  description: <p>You made it all up, and were getting frightened by how often it happened.</p>
  walk: rogue
  modifiers:
    - { target: skill.sleightOfHand, value: 1 }
  knacks:
    - { name: Reading People, chance: 4 }
  trappings:
    - { key: playing-cards, quantity: 1 }
    - { key: candle, quantity: 3 }
    - { key: almanac, quantity: 1 }
