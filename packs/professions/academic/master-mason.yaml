name: Master Mason
type: profession
icon: freemasonry
system:
  description: <p>You know what is holding up the cathedral, and worship elsewhere.</p>
  walk: academic
  modifiers:
    - { target: skill.architecture, value: 2 }
    - { target: skill.climb, value: 1 }
  trappings:
    - { key: chisel, quantity: 1 }
    - { key: mallet, quantity: 1 }
    - { key: plumb-line, quantity: 1 }
