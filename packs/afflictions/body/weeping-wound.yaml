name: Weeping Wound
type: injury
icon: open-wound
system:
  description: <p>A scrap of dirty shirt is driven deep among the bowels. The hole never closes, and it stinks.</p>
  consequence: You are stunned for 1d4 rounds. The low fever is −3 CON and −2 to saves against Poison, and the
    smell is −1 to reactions.
  ending: It wants fresh lint every morning of your life, or Heal.
  region: body
  severity: 11
  healing: lasting
  modifiers:
    - { target: score.con, value: -3 }
    - { target: save.poison, value: -2 }
    - { target: reaction, value: -1 }
  onset:
    - { kind: condition, status: stunned, duration: 1d4, unit: rounds }
