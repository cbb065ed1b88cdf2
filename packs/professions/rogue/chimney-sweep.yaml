name: Chimney Sweep
type: profession
icon: chimney
system:
  description: <p>You were sold to the trade at five. It is surprising what people say in front of a fireplace.</p>
  walk: rogue
  modifiers:
    - { target: skill.climb, value: 2 }
    - { target: skill.architecture, value: 1 }
  trappings:
    - { key: broom, quantity: 1 }
    - { key: rope, quantity: 1 }
    - { key: rags, quantity: 1 }
