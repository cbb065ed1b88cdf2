name: Twisted Knee
type: injury
icon: knee-bandage
system:
  description: <p>The foot stays planted while the rest of you turns. Something pops behind the kneecap.</p>
  consequence: You are prone for 1d4 rounds. The knee gives at every sidestep, for −30 movement and −1 AC.
  ending: It firms up when you reach full HP, or with Cure Serious Wounds.
  region: leg
  severity: 5
  healing: mends
  modifiers:
    - { target: movement, value: -30 }
    - { target: ac, value: -1 }
  onset:
    - { kind: condition, status: prone, duration: 1d4, unit: rounds }
