name: Backward Knees
type: corruption
icon: frog-foot
system:
  description: <p>With two loud cracks, your knees change their minds.</p>
  consequence: You are prone for 1d4 rounds, and then stalk like a heron, at −30 movement and −1 AC.
  ending: They will not bend the old way again.
  modifiers:
    - { target: movement, value: -30 }
    - { target: ac, value: -1 }
  onset:
    - { kind: condition, status: prone, duration: 1d4, unit: rounds }
