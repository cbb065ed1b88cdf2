name: Rebukes
icon: barbed-sun
formula: 1d20
description: <p>Roll for a Cleric's catastrophe. The Sun Lord sets a penance, and every penance ends.</p>
rows:
  - range: [1, 1]
    item: cloud-passes
  - range: [2, 2]
    item: on-your-knees
  - range: [3, 3]
    item: scorched-cheek
  - range: [4, 4]
    item: dazzled
  - range: [5, 5]
    item: stammer
  - range: [6, 6]
    item: fast
  - range: [7, 7]
    item: barefoot-pilgrim
  - range: [8, 8]
    item: cock-crow
  - range: [9, 9]
    item: vigil
  - range: [10, 10]
    item: hair-shirt
  - range: [11, 11]
    item: burning-purse
  - range: [12, 12]
    item: plain-speaking
  - range: [13, 13]
    item: stayed-hand
  - range: [14, 14]
    item: drought
  - range: [15, 15]
    item: no-shade
  - range: [16, 16]
    item: yoke
  - range: [17, 17]
    item: sunstroke
  - range: [18, 18]
    item: winter-in-the-soul
  - range: [19, 19]
    item: brand
  - range: [20, 20]
    item: eclipse
