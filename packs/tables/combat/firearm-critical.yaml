name: Firearm Criticals
icon: gunshot
formula: 1d100
description: <p>Roll on a natural 20 with a gun. The shot deals its normal damage as well.</p>
rows:
  - range: [1, 8]
    name: Spun About
    text: The ball turns the foe like a weathercock. It is off balance for 1d4 rounds.
    effects:
      - { kind: condition, status: offBalance, duration: 1d4, unit: rounds }
  - range: [9, 15]
    name: Burning Wad
    text: The wadding follows the ball and smoulders in the wound. Beating at it, the foe is −2 to hit for 1d4
      rounds.
    effects:
      - kind: condition
        status: hindered
        label: Smouldering
        modifiers:
          - { target: attack, value: -2 }
        duration: 1d4
        unit: rounds
  - range: [16, 22]
    name: Knocked Flat
    text: An ounce of lead sits the foe down hard, prone for 2 rounds.
    effects:
      - { kind: condition, status: prone, duration: "2", unit: rounds }
  - range: [23, 29]
    name: Punched Through
    text: The ball leaves a hole in plate or hide that you could put a fist through. The foe is −2 AC for 1 turn.
    effects:
      - kind: condition
        status: hindered
        label: Holed
        modifiers:
          - { target: ac, value: -2 }
        duration: "1"
        unit: turns
  - range: [30, 35]
    name: Shot from the Grasp
    text: Any weapon the foe holds is whipped away in a spark. The sting leaves it blocked for 1 round.
    effects:
      - { kind: drop }
      - { kind: condition, status: blocked, duration: "1", unit: rounds }
  - range: [36, 41]
    name: Creased
    text: The ball ploughs along the skull. The foe is stunned for 1 round, and deafened for 1d6 rounds.
    effects:
      - { kind: condition, status: stunned, duration: "1", unit: rounds }
      - { kind: condition, status: deafened, duration: 1d6, unit: rounds }
  - range: [42, 47]
    name: Splash of Lead
    text: The ball bursts on something hard and sprays the foe's eyes. It is blinded for 1d4 rounds.
    effects:
      - { kind: condition, status: blinded, duration: 1d4, unit: rounds }
  - range: [48, 53]
    name: Thunder and Brimstone
    text: The foe takes you for the Devil's own gunner, and flees for 1d4 rounds if it can.
    effects:
      - { kind: condition, status: fleeing, duration: 1d4, unit: rounds }
  - range: [54, 58]
    name: Through the Flank
    text: In at the front, and out at the back with a good deal more. The torn side costs the foe −1 to damage
      and −1 AC until it mends.
    effects:
      - { kind: injury, region: body, formula: "4" }
  - range: [59, 63]
    name: Shivered
    text: The ball breaks any weapon the foe holds, and hands it the splinters. It is −2 to hit for 1d4 rounds.
    effects:
      - { kind: break }
      - kind: condition
        status: hindered
        label: Splinters
        modifiers:
          - { target: attack, value: -2 }
        duration: 1d4
        unit: rounds
  - range: [64, 68]
    name: Shot in the Foot
    text:
      The small bones of a foot are crushed. The foe is prone for 1d4 rounds, and at −60 movement until they
      mend.
    effects:
      - { kind: injury, region: leg, formula: "6" }
  - range: [69, 72]
    name: Looking for the Hole
    text: The foe feels nothing yet, and searches itself in wonder. It is stunned for 1d4+1 rounds.
    effects:
      - { kind: condition, status: stunned, duration: 1d4+1, unit: rounds }
  - range: [73, 76]
    name: Winged
    text:
      The ball breaks an arm or forelimb, which flaps useless. The foe drops any weapon, and is stunned for
      1d4 rounds.
    effects:
      - { kind: injury, region: arm, formula: "8" }
  - range: [77, 80]
    name: Shin Smashed
    text: Lead meets bone, and the leg breaks. It is useless, and the foe is prone for 2d4 rounds.
    effects:
      - { kind: injury, region: leg, formula: "8" }
  - range: [81, 83]
    name: Lodged in the Hip
    text:
      The ball beds in the joint where no probe will find it. The foe is prone for 1d4 rounds, and limps for
      life.
    effects:
      - { kind: injury, region: leg, formula: "9" }
  - range: [84, 86]
    name: Through the Lights
    text: The foe whistles at both ends of the hole, stunned for 1d4 rounds. The lung is scarred for good.
    effects:
      - { kind: injury, region: body, formula: "9" }
  - range: [87, 88]
    name: Fingers Shot Away
    text: Two fingers, or two claws, are simply gone. The foe drops any weapon it holds.
    effects:
      - { kind: injury, region: arm, formula: "11" }
  - range: [89, 90]
    name: Filth in the Wound
    text:
      The ball carries dirt deep into the belly. The foe is stunned for 1d4 rounds, and the hole will never
      close.
    effects:
      - { kind: injury, region: body, formula: "11" }
  - range: [91, 91]
    name: An Eye for a Ball
    text:
      The shot takes an eye and leaves by the temple. The foe is stunned for 1d4 rounds, and −2 to hit with
      missiles ever after.
    effects:
      - { kind: injury, region: head, formula: "11" }
  - range: [92, 92]
    name: Knee Blown Apart
    text: The knee is shattered past all setting. The foe is prone for 2d4 rounds, and stiff-legged for life.
    effects:
      - { kind: injury, region: leg, formula: "12" }
  - range: [93, 95]
    name: Heart Shot
    text: When the smoke clears the foe is still standing, but only from habit. It is dead.
    effects:
      - { kind: kill }
  - range: [96, 98]
    name: Spine Cut
    text: The ball finds the backbone at the neck. The foe falls dead, straight down, like a dropped cloak.
    effects:
      - { kind: kill }
  - range: [99, 100]
    name: Between the Eyes
    text: There is a small hole in front, and no back to speak of. The foe is dead before it hears the shot.
    effects:
      - { kind: kill }
