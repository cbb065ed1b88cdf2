name: Nib Fletcher
type: specialist
icon: robin-hood-hat
system:
  description: <p>He has been inside all the best houses in the county. He cannot swim, and has not mentioned it.</p>
  scores: { str: 10, dex: 16, con: 11, int: 13, wis: 9, cha: 12 }
  hp: { value: 6, max: 6 }
  money: { carried: 216 }
  skillPoints: { stealth: 1, search: 1, tinker: 1, firstAid: 1 }
items:
  - { from: housebreaker }
  - { from: short-sword, system: { equipped: true } }
  - { from: leather-armour, system: { equipped: true } }
  - { from: short-bow }
  - { from: arrows, system: { quantity: 20 } }
  - { from: specialists-kit }
  - { from: torch, system: { quantity: 3 } }
  - { from: tinderbox }
  - { from: rope }
  - { from: backpack }
  - { from: waterskin }
  - { from: rations, system: { quantity: 4 } }
