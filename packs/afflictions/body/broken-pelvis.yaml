name: Broken Pelvis
type: injury
icon: pelvis-bone
system:
  description: <p>The basin of the hips cracks across, and you feel the halves grind.</p>
  consequence: You are prone for 2d4 rounds. One leg is useless, so you move at 30 at best and cannot Charge,
    and you are −2 AC.
  ending: You need a litter or a crutch until full HP, or until Cure Serious Wounds.
  region: body
  severity: 8
  healing: mends
  modifiers:
    - { target: useless.leg, value: 1 }
    - { target: ac, value: -2 }
  onset:
    - { kind: condition, status: prone, duration: 2d4, unit: rounds }
