name: Bad Shoulder
type: injury
icon: shoulder-scales
system:
  description: <p>Something tears deep in the joint and knits short. You will always know when rain is coming.</p>
  consequence: You drop your weapon. You can no longer come to full draw, so a bow's damage die is one size smaller.
  ending: You will take it to the grave, unless Heal undoes it.
  region: arm
  severity: 9
  healing: lasting
  modifiers:
    - { target: die.bow, value: -1 }
  onset:
    - { kind: drop }
