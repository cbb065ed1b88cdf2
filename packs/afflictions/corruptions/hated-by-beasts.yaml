name: Hated by Beasts
type: corruption
icon: hound
system:
  description: <p>Dogs howl, horses roll their eyes, and the birds stop singing a field ahead of you.</p>
  consequence: "No game comes near and no mount is easy: −2 to Bushcraft."
  ending: Animals have long memories; this is for good.
  modifiers:
    - { target: skill.bushcraft, value: -2 }
