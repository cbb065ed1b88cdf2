name: Criticals
icon: saber-slash
formula: 1d100
description: "<p>Roll on a natural 20. The attack deals its normal damage as well. Under Battered and
  scarred, roll also for whoever falls below 0 HP: a result that neither wounds nor kills then brings an injury
  of severity 1d10.</p>"
rows:
  - range: [1, 4]
    name: Sent Reeling
    text: The foe staggers like a drunkard on a wet deck, off balance for 2 rounds.
    effects:
      - { kind: condition, status: offBalance, duration: "2", unit: rounds }
  - range: [5, 8]
    name: Cowed
    text: "The foe has felt what death will be like, and flinches from it: −1 to hit for 1d6 rounds."
    effects:
      - kind: condition
        status: hindered
        label: Cowed
        modifiers:
          - { target: attack, value: -1 }
        duration: 1d6
        unit: rounds
  - range: [9, 11]
    name: Driven Back
    text: The shock drives the foe back a yard or two, off balance for 1d4 rounds.
    effects:
      - { kind: condition, status: pushed, duration: "1", unit: rounds }
      - { kind: condition, status: offBalance, duration: 1d4, unit: rounds }
  - range: [12, 14]
    name: Thunderclap
    text: The foe's head booms like a cask. It is deafened for 1d6 rounds, and at −2 to initiative for 1d6
      rounds.
    effects:
      - { kind: condition, status: deafened, duration: 1d6, unit: rounds }
      - kind: condition
        status: hindered
        label: Head ringing
        modifiers:
          - { target: initiative, value: -2 }
        duration: 1d6
        unit: rounds
  - range: [15, 17]
    name: Strength Sapped
    text: "Something tears, and the foe dares not put its weight into a blow: −2 to damage for 1d4 rounds."
    effects:
      - kind: condition
        status: hindered
        label: Sapped
        modifiers:
          - { target: damage, value: -2 }
        duration: 1d4
        unit: rounds
  - range: [18, 20]
    name: Hobbled
    text: The foe lurches on like a cart with a cracked wheel, slowed for 1d4 rounds.
    effects:
      - { kind: condition, status: slowed, duration: 1d4, unit: rounds }
  - range: [21, 23]
    name: Voice Knocked Out
    text: The foe gapes, and nothing comes. It is silenced for 1d4 rounds and off balance for 1 round.
    effects:
      - { kind: condition, status: silenced, duration: 1d4, unit: rounds }
      - { kind: condition, status: offBalance, duration: "1", unit: rounds }
  - range: [24, 26]
    name: Grip Broken
    text: A spasm makes the foe drop any weapon it holds. It is −2 to hit for 2 rounds.
    effects:
      - { kind: drop }
      - kind: condition
        status: hindered
        label: Spasm
        modifiers:
          - { target: attack, value: -2 }
        duration: "2"
        unit: rounds
  - range: [27, 29]
    name: Bowled Over
    text: Ground and sky change places. The foe is prone for 2 rounds.
    effects:
      - { kind: condition, status: prone, duration: "2", unit: rounds }
  - range: [30, 32]
    name: Laid Bare
    text: Strap, scale or hide peels back and shows where to strike next. The foe is −2 AC for 1 turn.
    effects:
      - kind: condition
        status: hindered
        label: Laid bare
        modifiers:
          - { target: ac, value: -2 }
        duration: "1"
        unit: turns
  - range: [33, 35]
    name: Doubled Up
    text: The foe curls round its hurt and can barely strike out. It is blocked for 2 rounds.
    effects:
      - { kind: condition, status: blocked, duration: "2", unit: rounds }
  - range: [36, 38]
    name: Dumbfounded
    text: The foe stops to stare at what has been done to it, stunned for 1 round.
    effects:
      - { kind: condition, status: stunned, duration: "1", unit: rounds }
  - range: [39, 41]
    name: Blood in the Eyes
    text: The brow splits and pours. The foe is blinded for 1 round, and −1 to hit for 1d4 turns.
    effects:
      - { kind: injury, region: head, formula: "2" }
  - range: [42, 44]
    name: Breath Driven Out
    text: All the wind leaves the foe in one grunt. It is stunned for 1 round, and at −30 movement for 1 turn.
    effects:
      - { kind: injury, region: body, formula: "1" }
  - range: [45, 47]
    name: Leg Deadened
    text: A leg buckles, numb to the bone. The foe is prone for 1 round, and at −60 movement for 1d4 turns.
    effects:
      - { kind: injury, region: leg, formula: "2" }
  - range: [48, 50]
    name: Limb Benumbed
    text: An arm or forelimb goes dead. The foe drops any weapon, and is −2 to hit for 1d4 turns.
    effects:
      - { kind: injury, region: arm, formula: "2" }
  - range: [51, 53]
    name: Sick with Pain
    text: The foe heaves and shudders, at −2 to hit and −2 AC for 1d4 rounds.
    effects:
      - kind: condition
        status: hindered
        label: Sick with pain
        modifiers:
          - { target: attack, value: -2 }
          - { target: ac, value: -2 }
        duration: 1d4
        unit: rounds
  - range: [54, 55]
    name: Weapon Ruined
    text:
      Any weapon the foe holds takes the worst of it, and breaks. The jolt leaves the foe off balance for 2
      rounds.
    effects:
      - { kind: break }
      - { kind: condition, status: offBalance, duration: "2", unit: rounds }
  - range: [56, 57]
    name: Darkness
    text: The foe's sight goes out like a pinched wick. It is blinded for 1d4 rounds.
    effects:
      - { kind: condition, status: blinded, duration: 1d4, unit: rounds }
  - range: [58, 59]
    name: Nerve Broken
    text: The foe wants only to be elsewhere, and flees for 1d4 rounds if it can.
    effects:
      - { kind: condition, status: fleeing, duration: 1d4, unit: rounds }
  - range: [60, 61]
    name: Flank Ripped
    text: A long flap tears loose from the foe's side, for −1 to damage and −1 AC until it mends.
    effects:
      - { kind: injury, region: body, formula: "4" }
  - range: [62, 63]
    name: Joint Wrung
    text:
      A wrist, or what serves for one, is bent back and sprained. The foe drops any weapon, and is −1 to hit
      until it mends.
    effects:
      - { kind: injury, region: arm, formula: "4" }
  - range: [64, 65]
    name: Knee Turned
    text: A knee twists the way that knees do not. The foe is prone for 1d4 rounds, and lamed until it mends.
    effects:
      - { kind: injury, region: leg, formula: "5" }
  - range: [66, 67]
    name: Ribs Cracked
    text: You hear the ribs go, one after another. The foe is stunned for 1 round, and −1 to hit until they knit.
    effects:
      - { kind: injury, region: body, formula: "5" }
  - range: [68, 69]
    name: Flung Down
    text: The foe lands in one place and its weapon in another. It is prone for 1d4 rounds and stunned for 1
      round.
    effects:
      - { kind: drop }
      - { kind: condition, status: prone, duration: 1d4, unit: rounds }
      - { kind: condition, status: stunned, duration: "1", unit: rounds }
  - range: [70, 71]
    name: Neck Wrenched
    text: The foe's head whips round on its neck. It is stunned for 1d4 rounds, prone for 1d4 rounds, and
      stiff-necked after.
    effects:
      - { kind: injury, region: head, formula: "6" }
  - range: [72, 73]
    name: Senseless
    text: The foe's eyes roll up, and it stands swaying with nobody at home. It is stunned for 1d4+1 rounds.
    effects:
      - { kind: condition, status: stunned, duration: 1d4+1, unit: rounds }
  - range: [74, 75]
    name: Out of the Socket
    text: A shoulder pops from its seat. The foe drops any weapon, and that limb is useless until it is put back.
    effects:
      - { kind: injury, region: arm, formula: "7" }
  - range: [76, 77]
    name: Jaw Broken
    text: The foe's jaw swings loose like a gate. It is stunned for 1d4 rounds, and can do little but groan.
    effects:
      - { kind: injury, region: head, formula: "7" }
  - range: [78, 79]
    name: Chest Stove In
    text: The breast caves like a rotten hull. The foe is stunned for 1d4 rounds, then −2 to hit and at −60
      movement until it mends.
    effects:
      - { kind: injury, region: body, formula: "7" }
  - range: [80, 81]
    name: Leg Snapped
    text: A leg breaks with a noise that turns every head. It is useless, and the foe is prone for 2d4 rounds.
    effects:
      - { kind: injury, region: leg, formula: "8" }
  - range: [82, 83]
    name: Limb Splintered
    text: An arm or forelimb breaks, and dangles useless. The foe drops any weapon, and is stunned for 1d4
      rounds.
    effects:
      - { kind: injury, region: arm, formula: "8" }
  - range: [84, 84]
    name: Ear Taken
    text: The foe is the poorer by an ear, and deafened for 1d6 rounds.
    effects:
      - { kind: injury, region: head, formula: "9" }
  - range: [85, 85]
    name: Hip Spoiled
    text: The hip joint chips. The foe is prone for 1d4 rounds, and will limp for whatever life it has.
    effects:
      - { kind: injury, region: leg, formula: "9" }
  - range: [86, 86]
    name: Shoulder Torn
    text: The foe's shoulder rips within, and will never be sound. It drops any weapon it holds.
    effects:
      - { kind: injury, region: arm, formula: "9" }
  - range: [87, 87]
    name: Lung Holed
    text: The foe blows red bubbles, stunned for 1d4 rounds. Its wind is broken for good.
    effects:
      - { kind: injury, region: body, formula: "9" }
  - range: [88, 88]
    name: Face Undone
    text: Its own mother would not know the foe now. It is stunned for 1d4 rounds, and scarred for life.
    effects:
      - { kind: injury, region: head, formula: "10" }
  - range: [89, 89]
    name: Fingers Scattered
    text: Two fingers, or two claws, spin away. Any weapon they held goes after them.
    effects:
      - { kind: injury, region: arm, formula: "11" }
  - range: [90, 90]
    name: Eye Put Out
    text: One of the foe's eyes bursts like a grape. It is stunned for 1d4 rounds, and −2 to hit with missiles
      ever after.
    effects:
      - { kind: injury, region: head, formula: "11" }
  - range: [91, 91]
    name: Foot Off
    text:
      The foe comes down on a foot that is no longer there. It is stunned for 1d4 rounds, and prone for 2d4
      rounds.
    effects:
      - { kind: injury, region: leg, formula: "13" }
  - range: [92, 92]
    name: Hand Off
    text: A hand or forepaw drops, still clutching whatever it held. The foe is stunned for 1d4 rounds.
    effects:
      - { kind: injury, region: arm, formula: "13" }
  - range: [93, 94]
    name: The Cask Broached
    text: Whatever keeps the foe alive comes out of it all at once. It dies in the puddle.
    effects:
      - { kind: kill }
  - range: [95, 96]
    name: Neck Snapped
    text: There is one dry crack. The foe drops dead, like a puppet when the show is done.
    effects:
      - { kind: kill }
  - range: [97, 98]
    name: To the Heart
    text: The hurt goes to the very seat of life. The foe takes one more step, and is dead at the end of it.
    effects:
      - { kind: kill }
  - range: [99, 99]
    name: Brained
    text: The foe's head is opened, and its last thought runs down the wall. It is dead.
    effects:
      - { kind: kill }
  - range: [100, 100]
    name: Fit for a Ballad
    text: The foe dies so horribly that it will be sung of in taverns, with a woodcut.
    effects:
      - { kind: kill }
