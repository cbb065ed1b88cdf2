name: Fur Trapper
type: profession
icon: beaver
system:
  description: <p>You crossed an ocean and lost four toes so that aldermen could have hats.</p>
  walk: ranger
  modifiers:
    - { target: skill.bushcraft, value: 2 }
    - { target: skill.languages, value: 1 }
  trappings:
    - { key: mantrap, quantity: 1 }
    - { key: winter-clothes, quantity: 1 }
    - { key: dagger, quantity: 1 }
