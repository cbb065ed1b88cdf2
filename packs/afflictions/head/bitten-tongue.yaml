name: Bitten Tongue
type: injury
icon: tongue
system:
  description: <p>Your teeth are driven shut with your tongue between them.</p>
  consequence: A mouthful of blood silences you for 1d4 rounds. Then you mumble, at −2 to casting and −1 to Languages.
  ending: You speak plainly again at full HP, or after Cure Serious Wounds.
  region: head
  severity: 5
  healing: mends
  modifiers:
    - { target: casting, value: -2 }
    - { target: skill.languages, value: -1 }
  onset:
    - { kind: condition, status: silenced, duration: 1d4, unit: rounds }
