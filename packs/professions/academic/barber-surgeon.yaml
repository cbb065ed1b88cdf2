name: Barber-Surgeon
type: profession
icon: razor
system:
  description: <p>A shave or a leg, the same chair.</p>
  walk: academic
  modifiers:
    - { target: skill.firstAid, value: 2 }
  knacks:
    - { name: Amputation, chance: 3 }
  trappings:
    - { key: surgeons-tools, quantity: 1 }
    - { key: razor, quantity: 1 }
    - { key: bandages, quantity: 5 }
