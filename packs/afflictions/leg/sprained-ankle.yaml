name: Sprained Ankle
type: injury
icon: foot-plaster
system:
  description: <p>The foot rolls under you. Take the boot off and you will not get it on again.</p>
  consequence: You are prone for 1 round. Your heavy hobble is −30 movement and −1 to Stealth.
  ending: It bears you again at full HP, or after Cure Serious Wounds.
  region: leg
  severity: 4
  healing: mends
  modifiers:
    - { target: movement, value: -30 }
    - { target: skill.stealth, value: -1 }
  onset:
    - { kind: condition, status: prone, duration: "1", unit: rounds }
