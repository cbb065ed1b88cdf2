name: Link Boy
type: profession
icon: torch
system:
  description: <p>You lit gentlemen home for a penny, or down the wrong alley for a share.</p>
  walk: rogue
  modifiers:
    - { target: skill.stealth, value: 1 }
    - { target: skill.sleightOfHand, value: 1 }
  knacks:
    - { name: Knowing the Streets, chance: 4 }
  trappings:
    - { key: torch, quantity: 5 }
    - { key: tinderbox, quantity: 1 }
