name: Face Slipped
type: corruption
icon: double-face-mask
system:
  description: <p>Your face comes away in your hands, in one piece. Beneath it is something smooth, with holes.</p>
  consequence: You are blinded for 1d4 rounds. You may tie the old one on with ribbon, and are still −6 CHA
    and −2 to reactions.
  ending: It keeps for some years in brine, but never takes root.
  modifiers:
    - { target: score.cha, value: -6 }
    - { target: reaction, value: -2 }
  onset:
    - { kind: condition, status: blinded, duration: 1d4, unit: rounds }
