name: Delay Poison
type: spell
icon: hourglass
system:
  description: <p>You beg the Sun Lord to lengthen someone's day, as he does at midsummer. It must be asked while they still breathe.</p>
  caster: cleric
  powerLevel: 2
  range: Touch
  duration: Instant
  tiers:
    success:
      targets: 1
      text: A living patient who succumbed to poison in the last 24 hours makes a fresh save against it. If they pass, the GM lifts its effects.
      effects: []
    greater:
      targets: 1
      text: The venom slows to a crawl, and a living patient poisoned within the last day may save again. They have +4 to saves against Poison for 1 day, beginning with this one.
      effects:
        - kind: condition
          status: enchanted
          duration: "1"
          unit: days
          modifiers:
            - { target: save.poison, value: 4 }
    spectacular:
      targets: 1
      text: The poison is put off until the end of the world, and troubles the patient no more. For 1 day they also have +4 to saves against any other.
      effects:
        - { kind: end, status: poisoned }
        - kind: condition
          status: enchanted
          duration: "1"
          unit: days
          modifiers:
            - { target: save.poison, value: 4 }
