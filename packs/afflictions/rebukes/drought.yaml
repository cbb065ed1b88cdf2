name: Drought
type: rebuke
icon: desert
system:
  description: <p>Your mouth is a field in August, and water shrinks from your lips to a sip.</p>
  consequence: Parched and croaking, you are −2 CON and −1 to casting.
  ending: The rain comes in 1d6 days.
  lasts: { duration: 1d6, unit: days }
  modifiers:
    - { target: score.con, value: -2 }
    - { target: casting, value: -1 }
