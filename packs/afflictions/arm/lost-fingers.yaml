name: Lost Fingers
type: injury
icon: hand
system:
  description: <p>Two fingers lie in the dirt, one still beckoning.</p>
  consequence: You drop your weapon. The spoiled grip is −1 to hit with missiles, and −1 to Sleight of Hand and Tinker.
  ending: If they are recovered, Cure Serious Wounds rejoins them within a week. Otherwise only Heal regrows them.
  region: arm
  severity: 11
  healing: severed
  part: finger
  modifiers:
    - { target: attack.missile, value: -1 }
    - { target: skill.sleightOfHand, value: -1 }
    - { target: skill.tinker, value: -1 }
  onset:
    - { kind: drop }
