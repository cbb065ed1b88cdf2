name: Armourer
type: profession
icon: breastplate
system:
  description: <p>No customer whose armour failed has ever complained.</p>
  walk: warrior
  modifiers:
    - { target: skill.tinker, value: 2 }
  knacks:
    - { name: Judging Steel, chance: 4 }
  trappings:
    - { key: helm, quantity: 1 }
    - { key: iron-file, quantity: 1 }
    - { key: mallet, quantity: 1 }
