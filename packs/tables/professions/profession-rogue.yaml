name: "Professions: Rogue"
icon: robber-mask
formula: 1d20
description: <p>Roll for a new character who lived by their wits.</p>
rows:
  - range: [1, 1]
    item: ballad-singer
  - range: [2, 2]
    item: beggar
  - range: [3, 3]
    item: bravo
  - range: [4, 4]
    item: card-sharp
  - range: [5, 5]
    item: chimney-sweep
  - range: [6, 6]
    item: coiner
  - range: [7, 7]
    item: cutpurse
  - range: [8, 8]
    item: forger
  - range: [9, 9]
    item: fortune-teller
  - range: [10, 10]
    item: grave-robber
  - range: [11, 11]
    item: horse-thief
  - range: [12, 12]
    item: housebreaker
  - range: [13, 13]
    item: intelligencer
  - range: [14, 14]
    item: link-boy
  - range: [15, 15]
    item: mountebank
  - range: [16, 16]
    item: rat-catcher
  - range: [17, 17]
    item: receiver
  - range: [18, 18]
    item: rope-dancer
  - range: [19, 19]
    item: smuggler
  - range: [20, 20]
    item: strolling-player
