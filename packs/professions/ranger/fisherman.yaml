name: Fisherman
type: profession
icon: fishing-net
system:
  description: <p>You cut the net loose rather than see the rest of what was in it.</p>
  walk: ranger
  modifiers:
    - { target: skill.bushcraft, value: 1 }
  knacks:
    - { name: Boat Handling, chance: 3 }
    - { name: Mending Nets, chance: 4 }
  trappings:
    - { key: net, quantity: 1 }
    - { key: fishing-tackle, quantity: 1 }
    - { key: dagger, quantity: 1 }
