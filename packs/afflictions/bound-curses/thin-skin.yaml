name: Thin Skin
type: curse
icon: crossed-swords
system:
  description: <p>Every remark has a second meaning, and it is always the same one.</p>
  signs: The lip curls by itself, and the hand strays to the hip.
  consequence: Insolence gives −3 to reactions, and scorn for parrying gives −2 AC.
  ending: It ends when the sufferer takes a blow in public and begs pardon for it. Remove Curse may also lift it.
  modifiers:
    - { target: reaction, value: -3 }
    - { target: ac, value: -2 }
