name: Barked Shin
type: injury
icon: leg
system:
  description: <p>The skin is raked off the shin bone. It hurts out of all proportion.</p>
  consequence: You hop, off balance for 1 round, and hobble at −30 movement.
  ending: After 1 turn of swearing it is only a bruise.
  region: leg
  severity: 1
  healing: passing
  lasts: { duration: "1", unit: turns }
  modifiers:
    - { target: movement, value: -30 }
  onset:
    - { kind: condition, status: offBalance, duration: "1", unit: rounds }
