name: Scarred Lung
type: injury
icon: lungs
system:
  description: <p>A rib goes into the lung, and pink froth comes up. The hole closes; the cough never does.</p>
  consequence: You are stunned for 1d4 rounds. Short wind costs −2 CON, and the cough is −1 to Stealth.
  ending: It will bark at you every winter, unless Heal quiets it.
  region: body
  severity: 9
  healing: lasting
  modifiers:
    - { target: score.con, value: -2 }
    - { target: skill.stealth, value: -1 }
  onset:
    - { kind: condition, status: stunned, duration: 1d4, unit: rounds }
