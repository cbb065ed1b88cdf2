name: Sergeant
type: profession
icon: halberd
system:
  description: <p>You drew pay for a hundred men, of whom sixty existed.</p>
  walk: warrior
  modifiers:
    - { target: skill.search, value: 1 }
  knacks:
    - { name: Bawling Orders, chance: 4 }
    - { name: Spotting Shirkers, chance: 3 }
  trappings:
    - { key: halberd, quantity: 1 }
    - { key: dice, quantity: 1 }
