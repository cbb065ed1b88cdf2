name: Smuggler
type: profession
icon: barrel
system:
  description: <p>The parson had his keg and the magistrate had two. It was the new exciseman who spoiled things.</p>
  walk: rogue
  modifiers:
    - { target: skill.stealth, value: 2 }
  knacks:
    - { name: Boat Handling, chance: 3 }
  trappings:
    - { key: dark-lantern, quantity: 1 }
    - { key: lamp-oil, quantity: 1 }
    - { key: brandy, quantity: 2 }
