name: No Shade
type: rebuke
icon: sun-radiations
system:
  description: <p>A shaft of noon follows you, indoors and underground. It shows nothing but you.</p>
  consequence: Held up as an example, you are −2 to Stealth and −2 AC.
  ending: You are dismissed from the pillory in 1d4 days.
  lasts: { duration: 1d4, unit: days }
  modifiers:
    - { target: skill.stealth, value: -2 }
    - { target: ac, value: -2 }
