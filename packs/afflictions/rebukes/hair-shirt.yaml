name: Hair Shirt
type: rebuke
icon: robe
system:
  description: <p>Whatever you wear, be it silk, bites like a sack of nettles.</p>
  consequence: You twitch and squirm, at −1 AC and −1 to Sleight of Hand.
  ending: Bear it without complaint for 1 week.
  lasts: { duration: "1", unit: weeks }
  modifiers:
    - { target: ac, value: -1 }
    - { target: skill.sleightOfHand, value: -1 }
