name: Dazzled
type: rebuke
icon: sunbeams
system:
  description: <p>You asked for His attention, and for an instant you have all of it.</p>
  consequence: "You are blinded for 1d4 rounds, and a green blot hangs before you after: −1 to hit and −1 to Search."
  ending: Keep your eyes lowered for 1d6 hours, and it fades.
  lasts: { duration: 1d6, unit: hours }
  modifiers:
    - { target: attack, value: -1 }
    - { target: skill.search, value: -1 }
  onset:
    - { kind: condition, status: blinded, duration: 1d4, unit: rounds }
