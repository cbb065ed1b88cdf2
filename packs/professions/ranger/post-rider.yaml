name: Post Rider
type: profession
icon: envelope
system:
  description: <p>You killed three horses to deliver a pardon, and were only a little late.</p>
  walk: ranger
  modifiers:
    - { target: skill.bushcraft, value: 1 }
  knacks:
    - { name: Riding, chance: 4 }
    - { name: Knowing the Roads, chance: 3 }
  trappings:
    - { key: horn, quantity: 1 }
    - { key: riding-boots, quantity: 1 }
    - { key: scroll-case, quantity: 1 }
