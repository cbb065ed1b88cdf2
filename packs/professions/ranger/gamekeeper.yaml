name: Gamekeeper
type: profession
icon: deer
system:
  description: <p>You guarded deer that ate better than your children.</p>
  walk: ranger
  modifiers:
    - { target: skill.bushcraft, value: 1 }
    - { target: skill.search, value: 1 }
  knacks:
    - { name: Tracking, chance: 3 }
  trappings:
    - { key: short-bow, quantity: 1 }
    - { key: arrows, quantity: 20 }
    - { key: whistle, quantity: 1 }
