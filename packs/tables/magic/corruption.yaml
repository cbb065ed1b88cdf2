name: Corruption
icon: tentacles-skull
formula: 1d20
description: <p>Roll for a Mage's catastrophe. Add 2 for each Power Level above 1, and the points by which
  the miss exceeded 10. Read anything over 40 as 40. A corruption that does not end by itself stays until
  magic lifts it.</p>
rows:
  - range: [1, 1]
    item: sour-presence
  - range: [2, 2]
    item: inky-tears
  - range: [3, 3]
    item: moulting
  - range: [4, 4]
    item: tardy-shadow
  - range: [5, 5]
    item: moth-breath
  - range: [6, 6]
    item: odd-eye
  - range: [7, 7]
    item: witchs-teat
  - range: [8, 8]
    item: ague-of-the-void
  - range: [9, 9]
    item: empty-glass
  - range: [10, 10]
    item: sixth-finger
  - range: [11, 11]
    item: hated-by-beasts
  - range: [12, 12]
    item: ashen-palate
  - range: [13, 13]
    item: prompter
  - range: [14, 14]
    item: weeping-sigils
  - range: [15, 15]
    item: cloven-foot
  - range: [16, 16]
    item: sun-shy
  - range: [17, 17]
    item: forked-tongue
  - range: [18, 18]
    item: ten-years-gone
  - range: [19, 19]
    item: tallow-flesh
  - range: [20, 20]
    item: horn-buds
  - range: [21, 21]
    item: grave-smell
  - range: [22, 22]
    item: eel-skin
  - range: [23, 23]
    item: stolen-sleep
  - range: [24, 24]
    item: bird-bones
  - range: [25, 25]
    item: worms-beneath
  - range: [26, 26]
    item: name-eaten
  - range: [27, 27]
    item: backward-knees
  - range: [28, 28]
    item: eyes-in-the-palms
  - range: [29, 29]
    item: creeping-stone
  - range: [30, 30]
    item: second-mouth
  - range: [31, 31]
    item: boneless-arm
  - range: [32, 32]
    item: glass-belly
  - range: [33, 33]
    item: hive
  - range: [34, 34]
    item: unborn-twin
  - range: [35, 35]
    item: heart-elsewhere
  - range: [36, 36]
    item: face-slipped
  - range: [37, 37]
    item: spiders-gait
  - range: [38, 38]
    item: dead-already
  - range: [39, 39]
    item: tenant
  - range: [40, 40]
    item: door-made-of-you
