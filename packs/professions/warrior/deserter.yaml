name: Deserter
type: profession
icon: run
system:
  description: <p>You went to fetch water in the spring of last year.</p>
  walk: warrior
  modifiers:
    - { target: skill.stealth, value: 2 }
    - { target: skill.bushcraft, value: 1 }
  trappings:
    - { key: short-sword, quantity: 1 }
    - { key: forged-pass, quantity: 1 }
    - { key: cloak, quantity: 1 }
