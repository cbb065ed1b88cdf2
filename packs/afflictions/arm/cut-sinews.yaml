name: Cut Sinews
type: injury
icon: stitched-wound
system:
  description: <p>The cords of the wrist part like lute strings, and the fingers curl inward to a claw.</p>
  consequence: Your weapon falls. Your melee damage die is one size smaller, and you are −1 to Sleight of Hand.
  ending: No surgeon can tie those strings again. Heal can.
  region: arm
  severity: 10
  healing: lasting
  modifiers:
    - { target: die.melee, value: -1 }
    - { target: skill.sleightOfHand, value: -1 }
  onset:
    - { kind: drop }
