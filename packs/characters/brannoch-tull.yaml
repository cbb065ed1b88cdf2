name: Brannoch Tull
type: fighter
icon: pirate-captain
system:
  description: <p>He left a hand at one siege and an eye at another, and was paid for neither. He owes Widow Orme for a winter's lodging.</p>
  scores: { str: 16, dex: 12, con: 14, int: 9, wis: 10, cha: 11 }
  hp: { value: 9, max: 9 }
  money: { carried: 144 }
  prowess: { attack: 1 }
items:
  - { from: sergeant }
  - { from: sword, system: { equipped: true } }
  - { from: shield, system: { equipped: true } }
  - { from: leather-armour, system: { equipped: true } }
  - { from: flintlock-pistol }
  - { from: powder-and-shot, system: { quantity: 12 } }
  - { from: hook, system: { equipped: true } }
  - { from: eye-patch, system: { equipped: true } }
  # Both wounds are years old, and past rejoining.
  - { from: severed-hand, system: { side: left, takenAt: -94608000 } }
  - { from: lost-eye, system: { side: right, takenAt: -31536000 } }
  - { from: backpack }
  - { from: waterskin }
  - { from: rations, system: { quantity: 4 } }
