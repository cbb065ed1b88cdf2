name: Printer
type: profession
icon: newspaper
system:
  description: <p>You left one small word out of one commandment.</p>
  walk: academic
  modifiers:
    - { target: skill.tinker, value: 1 }
    - { target: skill.languages, value: 1 }
  knacks:
    - { name: Printing, chance: 4 }
  trappings:
    - { key: pamphlets, quantity: 1 }
    - { key: ink, quantity: 1 }
    - { key: mallet, quantity: 1 }
