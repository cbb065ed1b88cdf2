name: Winter in the Soul
type: rebuke
icon: snowflake-2
system:
  description: <p>His warmth is withdrawn, and you learn how much of it you had. Your breath smokes beside the fire.</p>
  consequence: Unsheltered, you are −2 to all saves and −1 to casting.
  ending: Greet each cold dawn on your feet. Spring comes in 1d2 weeks.
  lasts: { duration: 1d2, unit: weeks }
  modifiers:
    - { target: save.all, value: -2 }
    - { target: casting, value: -1 }
