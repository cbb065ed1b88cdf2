name: Broken Nose
type: injury
icon: nose-side
system:
  description: <p>The gristle crunches flat, and both eyes blacken to match.</p>
  consequence: "You are stunned for 1 round. You look like a brawler and whistle as you breathe: −1 to
    reactions and −1 to Stealth."
  ending: It sets, near enough straight, at full HP or with Cure Serious Wounds.
  region: head
  severity: 4
  healing: mends
  modifiers:
    - { target: reaction, value: -1 }
    - { target: skill.stealth, value: -1 }
  onset:
    - { kind: condition, status: stunned, duration: "1", unit: rounds }
