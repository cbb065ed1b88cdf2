name: A Cloud Passes
type: rebuke
icon: sun-cloud
system:
  description: <p>The Sun Lord looks elsewhere, as a father does from a child showing off. Stand bareheaded,
    and wait.</p>
  consequence: Your prayers are −1 to casting.
  ending: He looks back in 1d6 turns.
  lasts: { duration: 1d6, unit: turns }
  modifiers:
    - { target: casting, value: -1 }
