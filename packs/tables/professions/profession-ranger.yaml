name: "Professions: Ranger"
icon: forest
formula: 1d20
description: <p>Roll for a new character who lived out of doors.</p>
rows:
  - range: [1, 1]
    item: carter
  - range: [2, 2]
    item: charcoal-burner
  - range: [3, 3]
    item: drover
  - range: [4, 4]
    item: falconer
  - range: [5, 5]
    item: fen-fowler
  - range: [6, 6]
    item: ferryman
  - range: [7, 7]
    item: fisherman
  - range: [8, 8]
    item: fur-trapper
  - range: [9, 9]
    item: gamekeeper
  - range: [10, 10]
    item: miner
  - range: [11, 11]
    item: mole-catcher
  - range: [12, 12]
    item: mountain-guide
  - range: [13, 13]
    item: pedlar
  - range: [14, 14]
    item: poacher
  - range: [15, 15]
    item: post-rider
  - range: [16, 16]
    item: sailor
  - range: [17, 17]
    item: shepherd
  - range: [18, 18]
    item: whaler
  - range: [19, 19]
    item: wolf-hunter
  - range: [20, 20]
    item: woodcutter
