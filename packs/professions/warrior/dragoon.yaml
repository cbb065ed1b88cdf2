name: Dragoon
type: profession
icon: cavalry
system:
  description: <p>Neither horse nor foot, and despised by both. The horse was eaten at Candlemas.</p>
  walk: warrior
  modifiers:
    - { target: skill.bushcraft, value: 1 }
  knacks:
    - { name: Riding, chance: 3 }
    - { name: Requisitioning, chance: 3 }
  trappings:
    - { key: short-sword, quantity: 1 }
    - { key: riding-boots, quantity: 1 }
