name: Leg Injuries
icon: wooden-pegleg
formula: 1d16
description: <p>Read at the severity rolled for a blow to the leg. 15 and 16 kill.</p>
rows:
  - range: [1, 1]
    item: barked-shin
  - range: [2, 2]
    item: dead-leg
  - range: [3, 3]
    item: torn-calf
  - range: [4, 4]
    item: sprained-ankle
  - range: [5, 5]
    item: twisted-knee
  - range: [6, 6]
    item: crushed-instep
  - range: [7, 7]
    item: dislocated-knee
  - range: [8, 8]
    item: broken-leg
  - range: [9, 9]
    item: bad-hip
  - range: [10, 10]
    item: hamstrung
  - range: [11, 11]
    item: lost-toes
  - range: [12, 12]
    item: shattered-knee
  - range: [13, 13]
    item: severed-foot
  - range: [14, 14]
    item: severed-leg
  - range: [15, 15]
    item: opened-thigh
  - range: [16, 16]
    item: torn-from-the-hip
