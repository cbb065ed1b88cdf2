name: Cracked Collarbone
type: injury
icon: shoulder-armor
system:
  description: <p>There is a small, neat click beside your neck, and then the pain arrives.</p>
  consequence: "You are stunned for 1 round. The arm will not rise above the shoulder: −2 to hit and −2 to Climb."
  ending: The bone knits when you reach full HP, or with Cure Serious Wounds.
  region: arm
  severity: 6
  healing: mends
  modifiers:
    - { target: attack, value: -2 }
    - { target: skill.climb, value: -2 }
  onset:
    - { kind: condition, status: stunned, duration: "1", unit: rounds }
