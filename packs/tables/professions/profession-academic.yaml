name: "Professions: Academic"
icon: book-pile
formula: 1d20
description: <p>Roll for a new character who lived by books or a learned craft.</p>
rows:
  - range: [1, 1]
    item: alchemist
  - range: [2, 2]
    item: antiquary
  - range: [3, 3]
    item: apothecary
  - range: [4, 4]
    item: astrologer
  - range: [5, 5]
    item: attorney
  - range: [6, 6]
    item: barber-surgeon
  - range: [7, 7]
    item: clockmaker
  - range: [8, 8]
    item: master-mason
  - range: [9, 9]
    item: merchants-factor
  - range: [10, 10]
    item: midwife
  - range: [11, 11]
    item: navigator
  - range: [12, 12]
    item: physician
  - range: [13, 13]
    item: plague-doctor
  - range: [14, 14]
    item: poor-scholar
  - range: [15, 15]
    item: printer
  - range: [16, 16]
    item: schoolmaster
  - range: [17, 17]
    item: scrivener
  - range: [18, 18]
    item: sexton
  - range: [19, 19]
    item: surveyor
  - range: [20, 20]
    item: unfrocked-priest
