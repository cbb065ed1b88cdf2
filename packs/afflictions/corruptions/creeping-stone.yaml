name: Creeping Stone
type: corruption
icon: stone-bust
system:
  description: <p>Grey patches spread over your joints, cold and gritty. Lichen takes to them.</p>
  consequence: The crust is +2 AC, and its weight is −4 DEX and −30 movement.
  ending: It is for good, and will save your heirs the price of an effigy.
  modifiers:
    - { target: ac, value: 2 }
    - { target: score.dex, value: -4 }
    - { target: movement, value: -30 }
