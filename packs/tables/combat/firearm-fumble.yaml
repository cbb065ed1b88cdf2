name: Firearm Fumbles
icon: blunderbuss
formula: 1d100
description: <p>Roll on a natural 1 with a gun. The shot misses, and the charge is spent. A friend is struck
  only if one is within its reach.</p>
rows:
  - range: [1, 9]
    name: Flash in the Pan
    text: The priming goes up, and the charge sulks. Draw it and load afresh, taking 1 round longer.
    effects:
      - { kind: jam, on: self, formula: "1" }
  - range: [10, 17]
    name: Ball Rolls Out
    text: The ball trickles from the muzzle just before the bang. Gaping after it, you are off balance for 2
      rounds, and reloading takes 1 round longer.
    effects:
      - { kind: condition, on: self, status: offBalance, duration: "2", unit: rounds }
      - { kind: jam, on: self, formula: "1" }
  - range: [18, 25]
    name: Fouled Touch-hole
    text: The vent is choked with soot. Pricking it clear adds 2 rounds to the reload.
    effects:
      - { kind: jam, on: self, formula: "2" }
  - range: [26, 32]
    name: Own Smoke
    text: The wind hands you back your smoke. You are −2 to hit for 1d4 rounds.
    effects:
      - kind: condition
        on: self
        status: hindered
        label: Smoke
        modifiers:
          - { target: attack, value: -2 }
        duration: 1d4
        unit: rounds
  - range: [33, 39]
    name: Beside the Ear
    text: It goes off before you have it levelled. You are deafened for 1 turn, and −2 to initiative for 1d6
      rounds.
    effects:
      - { kind: condition, on: self, status: deafened, duration: "1", unit: turns }
      - kind: condition
        on: self
        status: hindered
        label: Head ringing
        modifiers:
          - { target: initiative, value: -2 }
        duration: 1d6
        unit: rounds
  - range: [40, 46]
    name: Damp Charge
    text: The powder has turned to black porridge. Scraping it out adds 1d4 rounds to the reload.
    effects:
      - { kind: jam, on: self, formula: 1d4 }
  - range: [47, 52]
    name: Leaps like a Salmon
    text: The gun bucks out of your grip and falls. You are off balance for 1 round.
    effects:
      - { kind: drop, on: self }
      - { kind: condition, on: self, status: offBalance, duration: "1", unit: rounds }
  - range: [53, 58]
    name: Mule's Kick
    text: You were generous with the powder. It lays you prone for 2 rounds.
    effects:
      - { kind: condition, on: self, status: prone, duration: "2", unit: rounds }
  - range: [59, 63]
    name: Eyebrows Gone
    text: The pan flares in your face, and you are blinded for 2 rounds.
    effects:
      - { kind: condition, on: self, status: blinded, duration: "2", unit: rounds }
  - range: [64, 68]
    name: Ramrod Away
    text: You left the rod in the barrel, and there it goes. Making do adds 1d4+2 rounds to the reload.
    effects:
      - { kind: jam, on: self, formula: 1d4+2 }
  - range: [69, 73]
    name: Ball Stuck Fast
    text: The ball wedges halfway up the bore. Worming it out adds 2d4 rounds to the reload.
    effects:
      - { kind: jam, on: self, formula: 2d4 }
  - range: [74, 77]
    name: Sleeve Alight
    text: A spark finds the powder that you spilled. Take 1d4 damage, and you are blocked for 1 round as you
      beat it out.
    effects:
      - { kind: damage, on: self, formula: 1d4 }
      - { kind: condition, on: self, status: blocked, duration: "1", unit: rounds }
  - range: [78, 81]
    name: Stock to the Face
    text: The butt jumps, and breaks your nose. You are stunned for 1 round.
    effects:
      - { kind: injury, on: self, region: head, formula: "4" }
  - range: [82, 85]
    name: Ricochet
    text: The ball sings off two walls and comes home. Take half the gun's damage.
    effects:
      - { kind: damage, on: self, formula: floor((@weapon) / 2) }
  - range: [86, 88]
    name: Double Charged
    text:
      You loaded it twice, and the recoil cracks your collarbone. You are stunned for 1 round, and −2 to hit
      until it knits.
    effects:
      - { kind: injury, on: self, region: arm, formula: "6" }
  - range: [89, 91]
    name: Lock in Pieces
    text: A spring sails past your ear with most of the lock behind it. The gun is broken.
    effects:
      - { kind: break, on: self }
  - range: [92, 94]
    name: Hang Fire
    text: Nothing happens, so you turn to complain. Then it fires, and the nearest friend takes its full damage.
    effects:
      - { kind: damage, on: chosen, formula: "@weapon" }
  - range: [95, 96]
    name: Down the Barrel
    text: Nothing happens, so you look to see why. Take the gun's full damage.
    effects:
      - { kind: damage, on: self, formula: "@weapon" }
  - range: [97, 98]
    name: The Flask Goes Up
    text:
      Fire runs back to your powder. You take 1d6 damage and are prone for 2 rounds, and the nearest friend
      takes 1d4.
    effects:
      - { kind: damage, on: self, formula: 1d6 }
      - { kind: condition, on: self, status: prone, duration: "2", unit: rounds }
      - { kind: damage, on: chosen, formula: 1d4 }
  - range: [99, 100]
    name: Barrel Bursts
    text: The breech opens like a tulip, and the gun is broken. You take its full damage, and lose two fingers.
    effects:
      - { kind: break, on: self }
      - { kind: damage, on: self, formula: "@weapon" }
      - { kind: injury, on: self, region: arm, formula: "11" }
