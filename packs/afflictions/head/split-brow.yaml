name: Split Brow
type: injury
icon: bleeding-eye
system:
  description: <p>The skin parts above the eyebrow and lets down a red curtain.</p>
  consequence: You are blinded for 1 round, and the trickle afterwards is −1 to hit.
  ending: It clots in 1d4 turns.
  region: head
  severity: 2
  healing: passing
  lasts: { duration: 1d4, unit: turns }
  modifiers:
    - { target: attack, value: -1 }
  onset:
    - { kind: condition, status: blinded, duration: "1", unit: rounds }
