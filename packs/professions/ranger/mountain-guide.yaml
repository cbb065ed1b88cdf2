name: Mountain Guide
type: profession
icon: mountain-climbing
system:
  description: <p>You took the fee at the foot of the pass, having learned from experience.</p>
  walk: ranger
  modifiers:
    - { target: skill.climb, value: 2 }
    - { target: skill.bushcraft, value: 1 }
  trappings:
    - { key: rope, quantity: 1 }
    - { key: iron-spike, quantity: 5 }
    - { key: staff, quantity: 1 }
