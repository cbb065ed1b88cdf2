name: Drummer
type: profession
icon: drum
system:
  description: <p>They sent you blindfold into enemy camps with messages, and you came back with the gossip.</p>
  walk: warrior
  modifiers:
    - { target: skill.languages, value: 1 }
  knacks:
    - { name: Drum Signals, chance: 4 }
    - { name: Parley, chance: 2 }
  trappings:
    - { key: drum, quantity: 1 }
    - { key: dagger, quantity: 1 }
