name: Horn Buds
type: corruption
icon: bull-horns
system:
  description: <p>Two horns break through your brow, with a pain like cutting teeth.</p>
  consequence: You are stunned for 1 round. They prickle at sorcery, for +1 to saves against Magic, and are −2
    to reactions.
  ending: They grow an inch a year for life. Buy a tall hat.
  modifiers:
    - { target: save.magic, value: 1 }
    - { target: reaction, value: -2 }
  onset:
    - { kind: condition, status: stunned, duration: "1", unit: rounds }
