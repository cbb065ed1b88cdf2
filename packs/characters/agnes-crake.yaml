name: Sister Agnes Crake
type: cleric
icon: sun-priest
system:
  description: <p>She brought half of Sallow Hithe into the world, and does not mean to see any of them leave it early.</p>
  scores: { str: 12, dex: 9, con: 13, int: 13, wis: 16, cha: 13 }
  hp: { value: 6, max: 6 }
  money: { carried: 180 }
  god: The Unconquered Sun
items:
  - { from: midwife }
  - { from: mace, system: { equipped: true } }
  - { from: leather-armour, system: { equipped: true } }
  - { from: shield, system: { equipped: true } }
  - { from: wooden-holy-symbol }
  - { from: cure-wounds }
  - { from: turn-undead }
  - { from: cure-light-wounds }
  - { from: bless }
  - { from: detect-evil }
  - { from: last-office }
  - { from: pulpit-thunder }
  - { from: mantle-of-morning }
  - { from: grace-before-meat }
  - { from: bandages, system: { quantity: 2 } }
  - { from: backpack }
  - { from: waterskin }
  - { from: rations, system: { quantity: 4 } }
