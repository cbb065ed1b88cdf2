name: Arm Injuries
icon: arm-sling
formula: 1d16
description: <p>Read at the severity rolled for a blow to the arm. 15 and 16 kill.</p>
rows:
  - range: [1, 1]
    item: jarred-elbow
  - range: [2, 2]
    item: numbed-arm
  - range: [3, 3]
    item: gashed-forearm
  - range: [4, 4]
    item: sprained-wrist
  - range: [5, 5]
    item: mashed-knuckles
  - range: [6, 6]
    item: cracked-collarbone
  - range: [7, 7]
    item: dislocated-shoulder
  - range: [8, 8]
    item: broken-arm
  - range: [9, 9]
    item: bad-shoulder
  - range: [10, 10]
    item: cut-sinews
  - range: [11, 11]
    item: lost-fingers
  - range: [12, 12]
    item: withered-arm
  - range: [13, 13]
    item: severed-hand
  - range: [14, 14]
    item: severed-arm
  - range: [15, 15]
    item: opened-armpit
  - range: [16, 16]
    item: cloven-shoulder
