name: Sour Presence
type: corruption
icon: cow
system:
  description: <p>Milk turns when you enter the dairy, and butter will not come.</p>
  consequence: It harms nothing but your breakfast, and your name among milkmaids.
  ending: The cows will never forgive you.
