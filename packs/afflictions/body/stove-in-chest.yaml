name: Stove-in Chest
type: injury
icon: cracked-shield
system:
  description: <p>The breastbone splits, and a patch of your chest sinks each time the rest rises.</p>
  consequence: You are stunned for 1d4 rounds. You breathe in sips, at −2 to hit and −60 movement.
  ending: The bones hold once you reach full HP, or with Cure Serious Wounds.
  region: body
  severity: 7
  healing: mends
  modifiers:
    - { target: attack, value: -2 }
    - { target: movement, value: -60 }
  onset:
    - { kind: condition, status: stunned, duration: 1d4, unit: rounds }
