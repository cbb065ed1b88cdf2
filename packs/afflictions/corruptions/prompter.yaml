name: The Prompter
type: corruption
icon: human-ear
system:
  description: <p>A small, dry voice takes lodgings in your ear. It knows the next word of every spell, and
    never stops talking.</p>
  consequence: You are +1 to casting, and so distracted that you are −2 to initiative.
  ending: It has signed a lease for life.
  modifiers:
    - { target: casting, value: 1 }
    - { target: initiative, value: -2 }
