name: Betrothed to the Grave
type: curse
icon: tombstone
system:
  description: <p>The banns have been read somewhere underground, and nobody objected.</p>
  signs: There is a dent in the other pillow each morning, and earth between the sheets.
  consequence: The living shy away, for −2 to reactions, and chilled blood gives −1 to saves against Poison.
  ending: It ends when the sufferer is married in church to someone living. Remove Curse may also lift it.
  modifiers:
    - { target: reaction, value: -2 }
    - { target: save.poison, value: -1 }
