name: Warped Spells
icon: magic-swirl
formula: 1d20
description: <p>Roll when a Mage meets the Difficulty exactly, and the spell has no warped result of its
  own. The spell is cast, with this twist.</p>
rows:
  - range: [1, 1]
    name: Church Bells
    text: The spell arrives with a peal that carries a mile. You are deafened for 1d4 rounds.
    effects:
      - { kind: condition, on: self, status: deafened, duration: 1d4, unit: rounds }
  - range: [2, 2]
    name: Corpse Light
    text: The spell leaves you shining like a rotten herring. You shed green light for 10 feet, for 1d6 turns.
    effects:
      - { kind: light, on: self, formula: "10", duration: 1d6, unit: turns }
  - range: [3, 3]
    name: Brimstone
    text: "The spell breaks wind from Hell, and the smell prefers you: −2 to reactions for 1d6 hours."
    effects:
      - kind: condition
        on: self
        status: hindered
        label: Brimstone
        modifiers:
          - { target: reaction, value: -2 }
        duration: 1d6
        unit: hours
  - range: [4, 4]
    name: Paid in Blood
    text: The spell finds itself a little short, and takes the difference from your veins. Take 1d3 damage.
    effects:
      - { kind: damage, on: self, formula: 1d3 }
  - range: [5, 5]
    name: Words Taken
    text: The spell carries your voice off with it. You are silenced for 1d4 rounds.
    effects:
      - { kind: condition, on: self, status: silenced, duration: 1d4, unit: rounds }
  - range: [6, 6]
    name: Recoil
    text: The spell leaves you like a ball from a cannon, and you are the cannon. You are prone for 2 rounds.
    effects:
      - { kind: condition, on: self, status: prone, duration: "2", unit: rounds }
  - range: [7, 7]
    name: Hoar Frost
    text:
      The spell draws the warmth from everything it touches. Its target is furred with rime, and slowed for
      1d4 rounds.
    effects:
      - { kind: condition, status: slowed, duration: 1d4, unit: rounds }
  - range: [8, 8]
    name: Late
    text: Nothing happens, and then it does. The spell takes hold at the end of the next round, wherever its
      target has got to.
  - range: [9, 9]
    name: Snuffed
    text: Every flame within 30 feet leans toward you, bows and goes out. The spell works in the dark.
  - range: [10, 10]
    name: Borrowed Eyes
    text: You watch the spell work from somewhere near the ceiling, while your own eyes see nothing. You are
      blinded for 1d4 rounds.
    effects:
      - { kind: condition, on: self, status: blinded, duration: 1d4, unit: rounds }
  - range: [11, 11]
    name: Flies
    text: "The spell comes as a cloud of bluebottles, which stay on its target afterwards: −1 to hit for 1d6
      rounds."
    effects:
      - kind: condition
        status: hindered
        label: Flies
        modifiers:
          - { target: attack, value: -1 }
        duration: 1d6
        unit: rounds
  - range: [12, 12]
    name: Thin Ale
    text: The spell has been watered. It reaches half as far, and lasts half as long.
  - range: [13, 13]
    name: Tangled Thread
    text:
      You and the target are knotted together for a heartbeat, and each sees the other's worst memory. Both
      are stunned for 1 round.
    effects:
      - { kind: condition, on: self, status: stunned, duration: "1", unit: rounds }
      - { kind: condition, status: stunned, duration: "1", unit: rounds }
  - range: [14, 14]
    name: Rubbed Out
    text: The spell uses up the look of you. You are invisible for 1d4 rounds, and so giddy that you are off
      balance for 1d4 rounds.
    effects:
      - { kind: condition, on: self, status: invisible, duration: 1d4, unit: rounds }
      - { kind: condition, on: self, status: offBalance, duration: 1d4, unit: rounds }
  - range: [15, 15]
    name: Life Spills Over
    text: Grass springs from the floor and old wood buds. The target, friend or foe, is healed of 1d4 HP besides.
    effects:
      - { kind: heal, formula: 1d4 }
  - range: [16, 16]
    name: An Echo
    text: "The spell goes on muttering itself in your skull, and talks over the next: −2 to casting for 1 turn."
    effects:
      - kind: condition
        on: self
        status: hindered
        label: Echo
        modifiers:
          - { target: casting, value: -2 }
        duration: "1"
        unit: turns
  - range: [17, 17]
    name: Old Bones
    text: The spell borrows forty years of you, and is slow to give them back. You are at −2 STR and −30
      movement for 1d6 turns.
    effects:
      - kind: condition
        on: self
        status: hindered
        label: Old bones
        modifiers:
          - { target: score.str, value: -2 }
          - { target: movement, value: -30 }
        duration: 1d6
        unit: turns
  - range: [18, 18]
    name: The Door Ajar
    text: The way that the spell came by stays open. For 1 turn you are +2 to casting, and −4 to saves against
      Magic.
    effects:
      - kind: condition
        on: self
        status: enchanted
        label: The door ajar
        modifiers:
          - { target: casting, value: 2 }
          - { target: save.magic, value: -4 }
        duration: "1"
        unit: turns
  - range: [19, 19]
    name: Squint
    text: The spell cannot tell one mortal from another. It falls on whoever is nearest to its target instead,
      or on the nearest like thing.
  - range: [20, 20]
    name: Noticed
    text: The spell works, and something very large and far away turns to see who did that. You flee for 1d4
      rounds.
    effects:
      - { kind: condition, on: self, status: fleeing, duration: 1d4, unit: rounds }
