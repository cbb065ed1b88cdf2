name: Cutpurse
type: profession
icon: robber-hand
system:
  description: <p>You did your best work at the hangings of other cutpurses.</p>
  walk: rogue
  modifiers:
    - { target: skill.sleightOfHand, value: 2 }
    - { target: skill.stealth, value: 1 }
  trappings:
    - { key: dagger, quantity: 1 }
    - { key: pouch, quantity: 1 }
