name: Ferryman
type: profession
icon: wood-canoe
system:
  description: <p>You took everyone across, even the one who paid with two cold pennies.</p>
  walk: ranger
  modifiers:
    - { target: skill.languages, value: 1 }
  knacks:
    - { name: Boat Handling, chance: 4 }
    - { name: Swimming, chance: 2 }
  trappings:
    - { key: boat-hook, quantity: 1 }
    - { key: rope, quantity: 1 }
    - { key: handbell, quantity: 1 }
