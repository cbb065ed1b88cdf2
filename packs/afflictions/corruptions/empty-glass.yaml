name: Empty Glass
type: corruption
icon: mirror-mirror
system:
  description: <p>Your reflection gives you one long look, gathers its things and walks out of the frame.</p>
  consequence: "Sooner or later everyone notices: −1 to reactions."
  ending: It is said to be doing well abroad, and will not return.
  modifiers:
    - { target: reaction, value: -1 }
