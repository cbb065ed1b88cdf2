name: Plague Doctor
type: profession
icon: plague-doctor-profile
system:
  description: <p>The town promised you a pension. There is no longer a town.</p>
  walk: academic
  modifiers:
    - { target: skill.firstAid, value: 2 }
  knacks:
    - { name: Knowing Contagion, chance: 4 }
  trappings:
    - { key: plague-mask, quantity: 1 }
    - { key: gloves, quantity: 1 }
    - { key: staff, quantity: 1 }
