name: Cock Crow
type: rebuke
icon: rooster
system:
  description: <p>You have kept your faith too quiet. The morning hymn now bursts from you at all hours.</p>
  consequence: You are −3 to Stealth.
  ending: After 1d4 days you have witnessed enough.
  lasts: { duration: 1d4, unit: days }
  modifiers:
    - { target: skill.stealth, value: -3 }
