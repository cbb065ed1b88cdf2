name: Burning House
type: hazard
icon: burning-embers
system:
  description: <p>Spring it for each round spent among the flames. Someone wrapped in a soaked blanket is spared the first round. After ten rounds the roof comes in, as a [[/hazard cave-in]].</p>
  text: The heat is like a wall, and the smoke comes down to your knees.
  save: breath
  effects:
    - { kind: damage, formula: 1d6, tags: [fire], onSave: half }
    - {
        kind: condition,
        status: hindered,
        label: Choking,
        modifiers: [{ target: attack, value: -2 }, { target: casting, value: -2 }],
        duration: "2",
        unit: rounds,
        onSave: negates,
      }
