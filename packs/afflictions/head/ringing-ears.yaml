name: Ringing Ears
type: injury
icon: ringing-bell
system:
  description: <p>A clout on the temple sets every bell in the parish going.</p>
  consequence: You are deafened for 1d4 rounds, and −1 to initiative until the peal stops.
  ending: The last bell falls silent after 1 turn.
  region: head
  severity: 1
  healing: passing
  lasts: { duration: "1", unit: turns }
  modifiers:
    - { target: initiative, value: -1 }
  onset:
    - { kind: condition, status: deafened, duration: 1d4, unit: rounds }
