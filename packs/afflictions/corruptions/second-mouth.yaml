name: Second Mouth
type: corruption
icon: carnivore-mouth
system:
  description: <p>A mouth opens under your ribs, with milk teeth. It sings, and tells people what you think of them.</p>
  consequence: It takes the descant in your spells, for +1 to casting, and is −2 to reactions and −2 to Stealth.
  ending: Sewn shut, it chews through the thread.
  modifiers:
    - { target: casting, value: 1 }
    - { target: reaction, value: -2 }
    - { target: skill.stealth, value: -2 }
