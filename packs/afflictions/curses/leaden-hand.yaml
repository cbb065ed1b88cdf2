name: The Leaden Hand
type: curse
icon: gauntlet
system:
  description: <p>Laid by a dying swordsman on whoever should strip his body.</p>
  signs: The sword hand is grey to the wrist, and always arrives a moment late.
  consequence: The dead weight gives −2 to hit and −1 to Sleight of Hand.
  ending: It ends when the sufferer yields, in earnest, to a weaker foe. Remove Curse may also lift it.
  modifiers:
    - { target: attack, value: -2 }
    - { target: skill.sleightOfHand, value: -1 }
