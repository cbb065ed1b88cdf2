name: Severity, Column 6
icon: dice-six-faces-six
formula: 1d100
description: <p>For a blow that leaves a character at −15 HP or less. Read the number on the injury table
  for the place that was hit.</p>
rows:
  - range: [1, 10]
    name: "14"
  - range: [11, 20]
    name: "15"
  - range: [21, 30]
    name: "16"
  - range: [31, 40]
    name: "15"
  - range: [41, 50]
    name: "16"
  - range: [51, 60]
    name: "15"
  - range: [61, 70]
    name: "16"
  - range: [71, 80]
    name: "15"
  - range: [81, 90]
    name: "16"
  - range: [91, 100]
    name: "15"
