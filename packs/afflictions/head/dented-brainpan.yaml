name: Dented Brainpan
type: injury
icon: broken-skull
system:
  description: <p>A piece of skull the size of a shilling is driven in, and stays there. Your mother's name
    was under it.</p>
  consequence: You are stunned for 1 turn, and come round the less by −3 INT, −2 WIS and −1 to initiative.
  ending: Trepanning will not help. Heal will.
  region: head
  severity: 13
  healing: lasting
  modifiers:
    - { target: score.int, value: -3 }
    - { target: score.wis, value: -2 }
    - { target: initiative, value: -1 }
  onset:
    - { kind: condition, status: stunned, duration: "1", unit: turns }
