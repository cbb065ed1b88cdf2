name: A Stammer
type: rebuke
icon: lips
system:
  description: <p>You have been gabbling the holy words. Now you will attend to each one.</p>
  consequence: You are silenced for 1 round, and then stumble on His name, at −2 to casting.
  ending: Your tongue is loosed after 2d4 hours.
  lasts: { duration: 2d4, unit: hours }
  modifiers:
    - { target: casting, value: -2 }
  onset:
    - { kind: condition, status: silenced, duration: "1", unit: rounds }
