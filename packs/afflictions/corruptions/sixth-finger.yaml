name: A Sixth Finger
type: corruption
icon: hand
system:
  description: <p>Each hand buds another finger, with one joint too many and a mind for other people's purses.</p>
  consequence: They are +1 to Sleight of Hand, but foul every throw and string, for −1 to hit with missiles.
  ending: They are yours for life, or you are theirs.
  modifiers:
    - { target: skill.sleightOfHand, value: 1 }
    - { target: attack.missile, value: -1 }
