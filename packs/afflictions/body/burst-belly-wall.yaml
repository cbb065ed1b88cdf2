name: Burst Belly Wall
type: injury
icon: stomach
system:
  description: <p>The muscle splits beneath the skin, and a loop of gut bulges through. You will wear a truss.</p>
  consequence: You are prone for 1d4 rounds. You dare not strain, and take −2 STR and −1 to Open Doors.
  ending: Only Heal lets you throw the truss away.
  region: body
  severity: 10
  healing: lasting
  modifiers:
    - { target: score.str, value: -2 }
    - { target: skill.openDoors, value: -1 }
  onset:
    - { kind: condition, status: prone, duration: 1d4, unit: rounds }
