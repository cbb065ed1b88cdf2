name: Ysolde Marrow
type: mage
icon: wizard-face
system:
  description: <p>She casts nativities and tide tables. She sold a surveyor the date of the lowest ebb, and has not slept well since.</p>
  scores: { str: 8, dex: 13, con: 10, int: 16, wis: 12, cha: 11 }
  hp: { value: 5, max: 5 }
  money: { carried: 300 }
items:
  - { from: astrologer }
  - { from: dagger, system: { equipped: true } }
  - { from: spellbook }
  - { from: read-magic }
  - { from: detect-magic }
  - { from: light }
  - { from: elf-shot }
  - { from: spilt-tallow }
  - { from: poppy-and-henbane }
  - { from: lantern }
  - { from: lamp-oil, system: { quantity: 3 } }
  - { from: tinderbox }
  - { from: backpack }
  - { from: waterskin }
  - { from: rations, system: { quantity: 4 } }
