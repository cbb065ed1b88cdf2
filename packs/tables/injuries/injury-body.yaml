name: Body Injuries
icon: ribcage
formula: 1d16
description: <p>Read at the severity rolled for a blow to the body. 14, 15 and 16 kill.</p>
rows:
  - range: [1, 1]
    item: winded
  - range: [2, 2]
    item: low-blow
  - range: [3, 3]
    item: bruised-kidneys
  - range: [4, 4]
    item: torn-flank
  - range: [5, 5]
    item: cracked-ribs
  - range: [6, 6]
    item: wrenched-back
  - range: [7, 7]
    item: stove-in-chest
  - range: [8, 8]
    item: broken-pelvis
  - range: [9, 9]
    item: scarred-lung
  - range: [10, 10]
    item: burst-belly-wall
  - range: [11, 11]
    item: weeping-wound
  - range: [12, 12]
    item: faltering-heart
  - range: [13, 13]
    item: crooked-spine
  - range: [14, 14]
    item: spilled-bowels
  - range: [15, 15]
    item: burst-heart
  - range: [16, 16]
    item: broken-in-two
