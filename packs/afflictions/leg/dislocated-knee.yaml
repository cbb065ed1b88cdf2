name: Dislocated Knee
type: injury
icon: knee-cap
system:
  description: <p>The knee jumps its joint and locks, with the cap standing round on the side of the leg.</p>
  consequence: "You are prone for 1d4 rounds. The leg is useless: you move at 30 at best, and cannot Charge."
  ending: First Aid hauls it straight. So does Cure Serious Wounds, or reaching full HP.
  region: leg
  severity: 7
  healing: dislocation
  modifiers:
    - { target: useless.leg, value: 1 }
  onset:
    - { kind: condition, status: prone, duration: 1d4, unit: rounds }
