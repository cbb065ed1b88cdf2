name: Lost Toes
type: injury
icon: barefoot
system:
  description: <p>The end of your boot is gone, and the great toe and two more went with it.</p>
  consequence: "You are prone for 1d4 rounds. Your balance is spoiled: −30 movement, −1 AC and −1 to Climb."
  ending: "Shake them out of the leather: once they are recovered, Cure Serious Wounds rejoins them within a
    week. Heal regrows them."
  region: leg
  severity: 11
  healing: severed
  part: toe
  modifiers:
    - { target: movement, value: -30 }
    - { target: ac, value: -1 }
    - { target: skill.climb, value: -1 }
  onset:
    - { kind: condition, status: prone, duration: 1d4, unit: rounds }
