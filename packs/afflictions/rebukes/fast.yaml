name: The Fast
type: rebuke
icon: bread-slice
system:
  description: <p>Any food but dry bread chars as it nears your mouth.</p>
  consequence: Hunger makes you −2 STR.
  ending: You may break your fast in 1d4 days.
  lasts: { duration: 1d4, unit: days }
  modifiers:
    - { target: score.str, value: -2 }
