name: Cloven Foot
type: corruption
icon: hoof
system:
  description: <p>Your toes knit together and harden, and split your shoe.</p>
  consequence: The hoof is sure on rock, for +1 to Climb. It clops and it shows, for −1 to Stealth and −1 to reactions.
  ending: "Find a discreet farrier: it is permanent."
  modifiers:
    - { target: skill.stealth, value: -1 }
    - { target: skill.climb, value: 1 }
    - { target: reaction, value: -1 }
