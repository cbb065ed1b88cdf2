name: Astrologer
type: profession
icon: orrery
system:
  description: <p>You promised the duke a long life. His heirs have asked for the fee back.</p>
  walk: academic
  modifiers:
    - { target: skill.languages, value: 1 }
  knacks:
    - { name: Casting Horoscopes, chance: 4 }
    - { name: Navigation, chance: 2 }
  trappings:
    - { key: almanac, quantity: 1 }
    - { key: cross-staff, quantity: 1 }
    - { key: chalk, quantity: 1 }
