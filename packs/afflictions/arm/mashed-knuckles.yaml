name: Mashed Knuckles
type: injury
icon: fist
system:
  description: <p>The hand is caught against something hard. The nails blacken, and two knuckles crack like cobnuts.</p>
  consequence: Your weapon falls. You are −1 to hit, and fine work is at −2 to Sleight of Hand and Tinker.
  ending: The fingers close again at full HP, or with Cure Serious Wounds.
  region: arm
  severity: 5
  healing: mends
  modifiers:
    - { target: attack, value: -1 }
    - { target: skill.sleightOfHand, value: -2 }
    - { target: skill.tinker, value: -2 }
  onset:
    - { kind: drop }
