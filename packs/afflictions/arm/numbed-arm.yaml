name: Numbed Arm
type: injury
icon: forearm
system:
  description: <p>The muscle is hammered flat against the bone. The arm answers late, like a surly servant.</p>
  consequence: Your weapon slips from your grasp, and you are −2 to hit.
  ending: Feeling creeps back in 1d4 turns.
  region: arm
  severity: 2
  healing: passing
  lasts: { duration: 1d4, unit: turns }
  modifiers:
    - { target: attack, value: -2 }
  onset:
    - { kind: drop }
