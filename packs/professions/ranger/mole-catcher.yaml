name: Mole Catcher
type: profession
icon: mole
system:
  description: <p>You can hear a thing moving under a lawn. You wish that this did not work in churchyards.</p>
  walk: ranger
  modifiers:
    - { target: skill.search, value: 2 }
    - { target: skill.stealth, value: 1 }
  trappings:
    - { key: shovel, quantity: 1 }
    - { key: snare, quantity: 5 }
    - { key: sack, quantity: 1 }
