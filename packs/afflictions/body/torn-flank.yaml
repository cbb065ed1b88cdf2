name: Torn Flank
type: injury
icon: ragged-wound
system:
  description: <p>A flap of skin and muscle hangs over your belt like a turned-out pocket.</p>
  consequence: "You cannot twist to strike or to dodge: −1 to damage and −1 AC."
  ending: The stitches come out at full HP, or after Cure Serious Wounds.
  region: body
  severity: 4
  healing: mends
  modifiers:
    - { target: damage, value: -1 }
    - { target: ac, value: -1 }
