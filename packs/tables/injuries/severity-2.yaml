name: Severity, Column 2
icon: dice-six-faces-two
formula: 1d100
description: <p>For a blow that leaves a character at −3 to −5 HP. Read the number on the injury table for
  the place that was hit.</p>
rows:
  - range: [1, 10]
    name: "3"
  - range: [11, 20]
    name: "4"
  - range: [21, 30]
    name: "5"
  - range: [31, 40]
    name: "7"
  - range: [41, 50]
    name: "9"
  - range: [51, 60]
    name: "12"
  - range: [61, 70]
    name: "16"
  - range: [71, 80]
    name: "15"
  - range: [81, 90]
    name: "16"
  - range: [91, 100]
    name: "15"
