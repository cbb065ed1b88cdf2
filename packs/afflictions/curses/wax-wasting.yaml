name: The Wax Wasting
type: curse
icon: voodoo-doll
system:
  description: <p>Somewhere a doll with the sufferer's hair in it stands near a slow fire, and is turned every third day.</p>
  signs: Flesh melts from the bones however much is eaten, and the skin has a shine like a candle.
  consequence: Wasted arms give −1 to damage.
  ending: It ends when the doll is found and laid in running water, or when the wax is spent, in a month. Remove Curse may also lift it.
  delay: { duration: 1d3, unit: days }
  interval: { duration: "3", unit: days }
  saves: 10
  modifiers:
    - { target: damage, value: -1 }
  failure:
    - { kind: drain, score: con, formula: 1d2 }
