name: Grave Robber
type: profession
icon: grave-flowers
system:
  description: <p>The anatomists paid by freshness. You gave it up when one was too fresh.</p>
  walk: rogue
  modifiers:
    - { target: skill.stealth, value: 1 }
    - { target: skill.openDoors, value: 1 }
  knacks:
    - { name: Quiet Digging, chance: 4 }
  trappings:
    - { key: shovel, quantity: 1 }
    - { key: sack, quantity: 1 }
    - { key: crowbar, quantity: 1 }
