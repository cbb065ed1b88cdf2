name: Forger
type: profession
icon: quill-ink
system:
  description: <p>You have been a bishop, two admirals and a dead countess, all in a fair round hand.</p>
  walk: rogue
  modifiers:
    - { target: skill.languages, value: 1 }
    - { target: skill.sleightOfHand, value: 1 }
  knacks:
    - { name: Forgery, chance: 4 }
  trappings:
    - { key: quill, quantity: 1 }
    - { key: ink, quantity: 1 }
    - { key: sealing-wax, quantity: 1 }
    - { key: forged-pass, quantity: 1 }
