name: Eyes in the Palms
type: corruption
icon: eyeball
system:
  description: <p>A lid opens in the hollow of each hand, and blinks at you.</p>
  consequence: "They peer into any cranny, for +2 to Search. It is agony to grip: −2 to hit in melee and −2 to Climb."
  ending: Put them out, and others open.
  modifiers:
    - { target: skill.search, value: 2 }
    - { target: attack.melee, value: -2 }
    - { target: skill.climb, value: -2 }
