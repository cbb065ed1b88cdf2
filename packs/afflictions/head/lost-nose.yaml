name: Lost Nose
type: injury
icon: nose-front
system:
  description: <p>The nose is taken off at the root. Everyone who sees the hole will blame the pox.</p>
  consequence: You are stunned for 1d4 rounds, and the death's-head look is −2 CHA and −2 to reactions.
  ending: Cure Serious Wounds puts it back within a week, if it is recovered before the dogs have it. Heal
    regrows it.
  region: head
  severity: 12
  healing: severed
  part: nose
  modifiers:
    - { target: score.cha, value: -2 }
    - { target: reaction, value: -2 }
  onset:
    - { kind: condition, status: stunned, duration: 1d4, unit: rounds }
