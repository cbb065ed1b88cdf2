name: Gunner
type: profession
icon: cannon
system:
  description: <p>You have brought down four steeples, and people must speak up when they reproach you.</p>
  walk: warrior
  modifiers:
    - { target: skill.architecture, value: 1 }
    - { target: skill.tinker, value: 1 }
  knacks:
    - { name: Gunnery, chance: 4 }
  trappings:
    - { key: plumb-line, quantity: 1 }
    - { key: powder-horn, quantity: 1 }
    - { key: slow-match, quantity: 3 }
