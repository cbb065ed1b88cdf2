name: Hit Location
icon: human-target
formula: 1d100
description: <p>When a blow leaves a character at 0 HP or less, the player rolls where it landed.</p>
rows:
  - range: [1, 15]
    name: Head
    location: head
  - range: [16, 35]
    name: Right arm
    location: rightArm
  - range: [36, 55]
    name: Left arm
    location: leftArm
  - range: [56, 80]
    name: Body
    location: body
  - range: [81, 90]
    name: Right leg
    location: rightLeg
  - range: [91, 100]
    name: Left leg
    location: leftLeg
