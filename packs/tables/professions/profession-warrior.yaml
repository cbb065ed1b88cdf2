name: "Professions: Warrior"
icon: crossed-swords
formula: 1d20
description: <p>Roll for a new character who lived by arms or a strong back.</p>
rows:
  - range: [1, 1]
    item: armourer
  - range: [2, 2]
    item: bailiff
  - range: [3, 3]
    item: blacksmith
  - range: [4, 4]
    item: butcher
  - range: [5, 5]
    item: deserter
  - range: [6, 6]
    item: dragoon
  - range: [7, 7]
    item: drummer
  - range: [8, 8]
    item: ensign
  - range: [9, 9]
    item: fencing-master
  - range: [10, 10]
    item: gaoler
  - range: [11, 11]
    item: gunner
  - range: [12, 12]
    item: headsman
  - range: [13, 13]
    item: profession-musketeer
  - range: [14, 14]
    item: petardier
  - range: [15, 15]
    item: profession-pikeman
  - range: [16, 16]
    item: privateer
  - range: [17, 17]
    item: prizefighter
  - range: [18, 18]
    item: sapper
  - range: [19, 19]
    item: sergeant
  - range: [20, 20]
    item: profession-watchman
