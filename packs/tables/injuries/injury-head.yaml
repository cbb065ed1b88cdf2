name: Head Injuries
icon: skull-crack
formula: 1d16
description: <p>Read at the severity rolled for a blow to the head. 14, 15 and 16 kill.</p>
rows:
  - range: [1, 1]
    item: ringing-ears
  - range: [2, 2]
    item: split-brow
  - range: [3, 3]
    item: rattled-wits
  - range: [4, 4]
    item: broken-nose
  - range: [5, 5]
    item: bitten-tongue
  - range: [6, 6]
    item: wrenched-neck
  - range: [7, 7]
    item: broken-jaw
  - range: [8, 8]
    item: cracked-skull
  - range: [9, 9]
    item: lost-ear
  - range: [10, 10]
    item: ruined-face
  - range: [11, 11]
    item: lost-eye
  - range: [12, 12]
    item: lost-nose
  - range: [13, 13]
    item: dented-brainpan
  - range: [14, 14]
    item: broken-neck
  - range: [15, 15]
    item: torn-throat
  - range: [16, 16]
    item: shattered-skull
