name: Odd Eye
type: corruption
icon: beast-eye
system:
  description: <p>One eye turns yellow, with a goat's slot for a pupil. It stays open when you sleep.</p>
  consequence: It misses little, for +1 to Search, and people dislike its stare, for −1 to reactions.
  ending: It will still be open in the coffin.
  modifiers:
    - { target: skill.search, value: 1 }
    - { target: reaction, value: -1 }
