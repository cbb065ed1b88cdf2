name: Horse Thief
type: profession
icon: horse-head
system:
  description: <p>With a little dye you once sold a man his own mare, and he said that she was much the better beast.</p>
  walk: rogue
  modifiers:
    - { target: skill.stealth, value: 2 }
  knacks:
    - { name: Riding, chance: 3 }
  trappings:
    - { key: rope, quantity: 1 }
    - { key: shears, quantity: 1 }
    - { key: fodder, quantity: 1 }
