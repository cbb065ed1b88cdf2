name: Eel Skin
type: corruption
icon: fish-scales
system:
  description: <p>Your skin sloughs in the night. The new one is grey, tough and always wet.</p>
  consequence: "Blows slide off, for +1 AC. So do handholds and friends: −1 to Climb and −3 CHA."
  ending: The old skin will not go back on.
  modifiers:
    - { target: ac, value: 1 }
    - { target: score.cha, value: -3 }
    - { target: skill.climb, value: -1 }
