name: The Red Thirst
type: curse
icon: bleeding-heart
system:
  description: <p>What is taken from others is not kept for long.</p>
  signs: The gums draw back, and bread tastes of plaster.
  consequence: Wasting gives −2 CON.
  ending: It ends after forty days on nothing but bread and water. Remove Curse may also lift it.
  delay: { duration: 1d3, unit: days }
  modifiers:
    - { target: score.con, value: -2 }
