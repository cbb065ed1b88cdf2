name: Jarred Elbow
type: injury
icon: elbow-pad
system:
  description: <p>The blow finds the point of the elbow, and nettles run down to the fingertips.</p>
  consequence: You drop your weapon, and are −1 to hit while the arm sings.
  ending: The tingling fades in 1 turn.
  region: arm
  severity: 1
  healing: passing
  lasts: { duration: "1", unit: turns }
  modifiers:
    - { target: attack, value: -1 }
  onset:
    - { kind: drop }
