name: Sprained Wrist
type: injury
icon: hand-bandage
system:
  description: <p>The hand is bent back until something twangs. The wrist swells as fat as a turnip.</p>
  consequence: You drop your weapon. Every turn of the hand hurts, for −1 to hit and −1 to Sleight of Hand.
  ending: The swelling goes down when you reach full HP, or with Cure Serious Wounds.
  region: arm
  severity: 4
  healing: mends
  modifiers:
    - { target: attack, value: -1 }
    - { target: skill.sleightOfHand, value: -1 }
  onset:
    - { kind: drop }
