name: The Vigil
type: rebuke
icon: candle-holder
system:
  description: <p>A dawn stands behind your eyelids whenever you close them. Spend your nights in prayer,
    since you will only doze.</p>
  consequence: Heavy-headed, you are −2 to initiative and −1 WIS.
  ending: Darkness is given back to you in 1d3 days.
  lasts: { duration: 1d3, unit: days }
  modifiers:
    - { target: initiative, value: -2 }
    - { target: score.wis, value: -1 }
