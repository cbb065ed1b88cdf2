name: The Yoke
type: rebuke
icon: weight-crush
system:
  description: <p>He hauls the sun across the sky each day without thanks. You may carry a very small part of it.</p>
  consequence: The load throws you prone for 1 round, and you labour under it at −60 movement and −2 DEX.
  ending: Set it down after 1d4 days.
  lasts: { duration: 1d4, unit: days }
  modifiers:
    - { target: movement, value: -60 }
    - { target: score.dex, value: -2 }
  onset:
    - { kind: condition, status: prone, duration: "1", unit: rounds }
