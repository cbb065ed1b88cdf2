name: The Long Watch
type: curse
icon: tired-eye
system:
  description: <p>The relief has been expected for some time.</p>
  signs: The eyelids will not quite close, and the corners of rooms begin to move.
  consequence: Weariness gives −2 WIS and −2 to saves against Magic.
  ending: It ends when an officer of the sufferer's own side formally stands them down. Remove Curse may also lift it.
  delay: { duration: "2", unit: days }
  modifiers:
    - { target: score.wis, value: -2 }
    - { target: save.magic, value: -2 }
