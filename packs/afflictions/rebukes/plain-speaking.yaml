name: Plain Speaking
type: rebuke
icon: shouting
system:
  description: <p>Light hides nothing, and neither shall you. You greet each stranger with your latest sin.</p>
  consequence: Such candour is −2 to reactions and −1 CHA.
  ending: Discretion returns in 1 week.
  lasts: { duration: "1", unit: weeks }
  modifiers:
    - { target: reaction, value: -2 }
    - { target: score.cha, value: -1 }
