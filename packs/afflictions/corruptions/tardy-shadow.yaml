name: Tardy Shadow
type: corruption
icon: shadow-follower
system:
  description: <p>Your shadow does all that you do, a moment late and with bad grace.</p>
  consequence: "It is still in the open when you have hidden: −1 to Stealth."
  ending: It will be late for your funeral.
  modifiers:
    - { target: skill.stealth, value: -1 }
