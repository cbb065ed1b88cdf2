name: Sun-shy
type: corruption
icon: eclipse
system:
  description: <p>Your eyes bleach to the pink of a ferret's, and even a candle makes them run.</p>
  consequence: You go about squinting, at −1 to Search and −1 to hit with missiles.
  ending: The colour never comes back.
  modifiers:
    - { target: skill.search, value: -1 }
    - { target: attack.missile, value: -1 }
