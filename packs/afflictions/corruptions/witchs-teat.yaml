name: Witch's Teat
type: corruption
icon: spotted-wound
system:
  description: <p>A cold nub rises under your arm. Some mornings it is wet, and sore with sucking.</p>
  consequence: A pin goes in without pain, as any witchfinder knows. What feeds there leaves you −1 to saves
    against Magic.
  ending: Cut off, it is back by dawn.
  modifiers:
    - { target: save.magic, value: -1 }
