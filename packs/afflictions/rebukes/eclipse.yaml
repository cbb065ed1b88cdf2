name: Eclipse
type: rebuke
icon: eclipse-flare
system:
  description: <p>For you alone, the sun goes out. It hangs in your sky as a black coin, and you must pray to that.</p>
  consequence: You are stunned for 1d4 rounds and blinded for 1 turn. In His absence you are −4 to casting and
    −1 to all saves.
  ending: Keep faith for 1d4 weeks, and a bright rim shows.
  lasts: { duration: 1d4, unit: weeks }
  modifiers:
    - { target: casting, value: -4 }
    - { target: save.all, value: -1 }
  onset:
    - { kind: condition, status: stunned, duration: 1d4, unit: rounds }
    - { kind: condition, status: blinded, duration: "1", unit: turns }
