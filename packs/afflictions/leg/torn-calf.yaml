name: Torn Calf
type: injury
icon: bandage-roll
system:
  description: <p>The meat of the calf is furrowed, and your boot fills warmly.</p>
  consequence: "You cannot rise on your toes: −30 movement and −1 to Climb."
  ending: It closes in 1d4 days, or sooner if you reach full HP.
  region: leg
  severity: 3
  healing: passing
  lasts: { duration: 1d4, unit: days }
  modifiers:
    - { target: movement, value: -30 }
    - { target: skill.climb, value: -1 }
