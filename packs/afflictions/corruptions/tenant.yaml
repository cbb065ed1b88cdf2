name: The Tenant
type: corruption
icon: daemon-skull
system:
  description: <p>Something old moves in behind your eyes, and allows you the garret. You wake in strange
    places, picking your teeth.</p>
  consequence: You are stunned for 1 turn while it unpacks. It lends +2 to casting, for a rent of −6 WIS, −4
    to saves against Magic and −2 to reactions.
  ending: When you die, it keeps the house.
  modifiers:
    - { target: casting, value: 2 }
    - { target: score.wis, value: -6 }
    - { target: save.magic, value: -4 }
    - { target: reaction, value: -2 }
  onset:
    - { kind: condition, status: stunned, duration: "1", unit: turns }
