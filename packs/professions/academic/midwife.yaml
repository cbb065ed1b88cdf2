name: Midwife
type: profession
icon: new-born
system:
  description: <p>When it went well they thanked God. When it went badly they began to ask about your cat.</p>
  walk: academic
  modifiers:
    - { target: skill.firstAid, value: 2 }
  knacks:
    - { name: Herb Lore, chance: 3 }
  trappings:
    - { key: shears, quantity: 1 }
    - { key: herbs, quantity: 3 }
    - { key: bandages, quantity: 5 }
