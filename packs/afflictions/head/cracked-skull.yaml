name: Cracked Skull
type: injury
icon: skull-crack
system:
  description: <p>Clear water runs from your nose, and there are two of everything.</p>
  consequence: You are stunned for 2d4 rounds. While you see double you are −2 to hit, to casting and to initiative.
  ending: The bone closes when you reach full HP. Cure Serious Wounds closes it at once.
  region: head
  severity: 8
  healing: mends
  modifiers:
    - { target: attack, value: -2 }
    - { target: casting, value: -2 }
    - { target: initiative, value: -2 }
  onset:
    - { kind: condition, status: stunned, duration: 2d4, unit: rounds }
