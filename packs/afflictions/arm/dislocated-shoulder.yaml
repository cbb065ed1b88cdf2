name: Dislocated Shoulder
type: injury
icon: arm-sling
system:
  description: <p>The arm leaves its socket with the sound of a boot pulled from mud, and hangs a hand's
    breadth too low.</p>
  consequence: You drop your weapon. The arm is useless, and holds no shield or two-handed weapon.
  ending: First Aid puts it back. So does Cure Serious Wounds, or reaching full HP.
  region: arm
  severity: 7
  healing: dislocation
  modifiers:
    - { target: useless.arm, value: 1 }
  onset:
    - { kind: drop }
