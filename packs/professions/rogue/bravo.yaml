name: Bravo
type: profession
icon: cloak-dagger
system:
  description: <p>You had a scale of charges, from a fright up to a funeral.</p>
  walk: rogue
  modifiers:
    - { target: skill.sneakAttack, value: 1 }
    - { target: skill.stealth, value: 1 }
  trappings:
    - { key: stiletto, quantity: 1 }
    - { key: cloak, quantity: 1 }
    - { key: vizard, quantity: 1 }
