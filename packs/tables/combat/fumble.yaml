name: Fumbles
icon: broken-axe
formula: 1d100
description: <p>Roll on a natural 1. The attack misses. A friend is struck only if one is within its reach.</p>
rows:
  - range: [1, 5]
    name: Overreached
    text: You put everything into it, and follow it a step too far. You are off balance for 2 rounds.
    effects:
      - { kind: condition, on: self, status: offBalance, duration: "2", unit: rounds }
  - range: [6, 10]
    name: Laughing Stock
    text: It is so bad that somebody laughs. Shame costs you −1 to hit for 1d4 rounds.
    effects:
      - kind: condition
        on: self
        status: hindered
        label: Shamed
        modifiers:
          - { target: attack, value: -1 }
        duration: 1d4
        unit: rounds
  - range: [11, 14]
    name: Out of Step
    text: You lose the beat of the fight, and are −2 to initiative and −1 AC for 1d4 rounds.
    effects:
      - kind: condition
        on: self
        status: hindered
        label: Out of step
        modifiers:
          - { target: initiative, value: -2 }
          - { target: ac, value: -1 }
        duration: 1d4
        unit: rounds
  - range: [15, 18]
    name: Cramp
    text: "A muscle knots as hard as a walnut: −2 to damage for 1d4 rounds."
    effects:
      - kind: condition
        on: self
        status: hindered
        label: Cramp
        modifiers:
          - { target: damage, value: -2 }
        duration: 1d4
        unit: rounds
  - range: [19, 22]
    name: Something Underfoot
    text: You tread in something that clings, and had better not look. You are slowed for 2 rounds.
    effects:
      - { kind: condition, on: self, status: slowed, duration: "2", unit: rounds }
  - range: [23, 26]
    name: Sweat and Grit
    text: Your eyes sting and stream, for −2 to hit for 2 rounds.
    effects:
      - kind: condition
        on: self
        status: hindered
        label: Streaming eyes
        modifiers:
          - { target: attack, value: -2 }
        duration: "2"
        unit: rounds
  - range: [27, 30]
    name: Butterfingers
    text: Any weapon you hold leaps away like a live eel. Snatching at the air leaves you off balance for 1
      round.
    effects:
      - { kind: drop, on: self }
      - { kind: condition, on: self, status: offBalance, duration: "1", unit: rounds }
  - range: [31, 34]
    name: Swallowed a Fly
    text: You roar, and something flies in. You are silenced for 2 rounds and −1 to hit for 2 rounds, coughing.
    effects:
      - { kind: condition, on: self, status: silenced, duration: "2", unit: rounds }
      - kind: condition
        on: self
        status: hindered
        label: Coughing
        modifiers:
          - { target: attack, value: -1 }
        duration: "2"
        unit: rounds
  - range: [35, 38]
    name: Wrong Way Round
    text: You finish with your back to the foe, at −4 AC for 1 round.
    effects:
      - kind: condition
        on: self
        status: hindered
        label: Back turned
        modifiers:
          - { target: ac, value: -4 }
        duration: "1"
        unit: rounds
  - range: [39, 42]
    name: Snagged
    text: Some part of you catches on some part of the scenery. You are blocked for 2 rounds while you tug.
    effects:
      - { kind: condition, on: self, status: blocked, duration: "2", unit: rounds }
  - range: [43, 46]
    name: Flat on Your Back
    text: The ground slides out from under you, and you are prone for 2 rounds.
    effects:
      - { kind: condition, on: self, status: prone, duration: "2", unit: rounds }
  - range: [47, 50]
    name: A Stitch
    text: "A pain like a bodkin goes in under your ribs: −1 to hit and −30 movement for 1d6 rounds."
    effects:
      - kind: condition
        on: self
        status: hindered
        label: Stitch
        modifiers:
          - { target: attack, value: -1 }
          - { target: movement, value: -30 }
        duration: 1d6
        unit: rounds
  - range: [51, 53]
    name: Something Gives
    text: A strap bursts, or an old scar does. You are −1 AC for 1 turn.
    effects:
      - kind: condition
        on: self
        status: hindered
        label: Coming apart
        modifiers:
          - { target: ac, value: -1 }
        duration: "1"
        unit: turns
  - range: [54, 56]
    name: In the Way
    text: You spoil a friend's footing along with your own. You are off balance for 1 round, and the nearest
      friend for 2 rounds.
    effects:
      - { kind: condition, on: self, status: offBalance, duration: "1", unit: rounds }
      - { kind: condition, on: chosen, status: offBalance, duration: "2", unit: rounds }
  - range: [57, 59]
    name: Read like a Book
    text: The foe has seen your best trick, slowly and from the front. You are −2 to hit for 1d4+1 rounds.
    effects:
      - kind: condition
        on: self
        status: hindered
        label: Foreseen
        modifiers:
          - { target: attack, value: -2 }
        duration: 1d4+1
        unit: rounds
  - range: [60, 62]
    name: Nicked
    text: You draw blood, and it is your own. Take 1d2 damage.
    effects:
      - { kind: damage, on: self, formula: 1d2 }
  - range: [63, 65]
    name: Faceful
    text: You kick up a spray of filth and catch the whole of it. You are blinded for 2 rounds.
    effects:
      - { kind: condition, on: self, status: blinded, duration: "2", unit: rounds }
  - range: [66, 68]
    name: Elbow First
    text: You crack an elbow on something that does not care. You drop any weapon, and are −1 to hit for 1 turn.
    effects:
      - { kind: injury, on: self, region: arm, formula: "1" }
  - range: [69, 71]
    name: Shin Raked
    text: You skin your own shin. You are off balance for 1 round, and at −30 movement for 1 turn.
    effects:
      - { kind: injury, on: self, region: leg, formula: "1" }
  - range: [72, 74]
    name: A Glimpse of the Grave
    text: You see just how that mistake could have killed you, and freeze. You are stunned for 1 round.
    effects:
      - { kind: condition, on: self, status: stunned, duration: "1", unit: rounds }
  - range: [75, 77]
    name: Yard of Mud
    text: You measure your length on the ground, and any weapon skids on without you. You are prone for 1d4
      rounds.
    effects:
      - { kind: drop, on: self }
      - { kind: condition, on: self, status: prone, duration: 1d4, unit: rounds }
  - range: [78, 80]
    name: All in a Heap
    text: You blunder into the nearest friend, and both of you are prone for 2 rounds.
    effects:
      - { kind: condition, on: self, status: prone, duration: "2", unit: rounds }
      - { kind: condition, on: chosen, status: prone, duration: "2", unit: rounds }
  - range: [81, 83]
    name: Rebound
    text: The attack glances off something and comes home. Take half your own damage.
    effects:
      - { kind: damage, on: self, formula: floor((@weapon) / 2) }
  - range: [84, 85]
    name: Clipped a Friend
    text: The nearest friend learns not to stand there, and takes half your damage.
    effects:
      - { kind: damage, on: chosen, formula: floor((@weapon) / 2) }
  - range: [86, 87]
    name: Tongue Between Teeth
    text: Your jaws clap shut on your tongue. You are silenced for 1d4 rounds, and mumble until it mends.
    effects:
      - { kind: injury, on: self, region: head, formula: "5" }
  - range: [88, 89]
    name: Ankle Rolled
    text: Your ankle goes over, and is sprained. You are prone for 1 round, and at −30 movement until it mends.
    effects:
      - { kind: injury, on: self, region: leg, formula: "4" }
  - range: [90, 91]
    name: Wrist Sprung
    text: The whole force of the attack turns in your wrist and sprains it. You drop any weapon, and are −1 to
      hit until it mends.
    effects:
      - { kind: injury, on: self, region: arm, formula: "4" }
  - range: [92, 93]
    name: Snap
    text: Any weapon you hold breaks; tooth and claw merely ache. You are −2 to hit for 2 rounds.
    effects:
      - { kind: break, on: self }
      - kind: condition
        on: self
        status: hindered
        label: Jarred
        modifiers:
          - { target: attack, value: -2 }
        duration: "2"
        unit: rounds
  - range: [94, 95]
    name: Head First
    text: You find the hardest thing in reach, with your skull. Take 1d4 damage, and you are stunned for 1d4
      rounds.
    effects:
      - { kind: damage, on: self, formula: 1d4 }
      - { kind: condition, on: self, status: stunned, duration: 1d4, unit: rounds }
  - range: [96, 97]
    name: The Wrong Mark
    text: It is a fine attack, square and true, on the nearest friend. They take your full damage.
    effects:
      - { kind: damage, on: chosen, formula: "@weapon" }
  - range: [98, 98]
    name: Your Own Worst Enemy
    text: Nobody who saw it can say how it was done. Take your own full damage.
    effects:
      - { kind: damage, on: self, formula: "@weapon" }
  - range: [99, 99]
    name: Shoulder Thrown
    text: The attack goes on, and takes your shoulder out of its socket. You drop any weapon, and the limb is
      useless until it is put back.
    effects:
      - { kind: injury, on: self, region: arm, formula: "7" }
  - range: [100, 100]
    name: Fortune's Fool
    text: You fall on your own attack, and any weapon breaks beneath you. Take your full damage, and lie prone
      for 1d4 rounds.
    effects:
      - { kind: damage, on: self, formula: "@weapon" }
      - { kind: break, on: self }
      - { kind: condition, on: self, status: prone, duration: 1d4, unit: rounds }
