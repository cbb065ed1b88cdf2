name: Wrenched Neck
type: injury
icon: knockout
system:
  description: <p>Your head is snapped round so hard that you glimpse your own back.</p>
  consequence: "You are stunned for 1d4 rounds and prone for 1d4 rounds. You must turn your whole body to
    look: −1 AC and −1 to initiative."
  ending: The neck loosens when you reach full HP, or with Cure Serious Wounds.
  region: head
  severity: 6
  healing: mends
  modifiers:
    - { target: ac, value: -1 }
    - { target: initiative, value: -1 }
  onset:
    - { kind: condition, status: stunned, duration: 1d4, unit: rounds }
    - { kind: condition, status: prone, duration: 1d4, unit: rounds }
