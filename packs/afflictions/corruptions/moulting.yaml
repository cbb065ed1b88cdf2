name: Moulting
type: corruption
icon: hair-strands
system:
  description: <p>Every hair you have drops out at once, and crawls a little way off.</p>
  consequence: Bald as an egg, brows and all, you are −1 CHA.
  ending: It grows back in 2d6 weeks, the wrong colour.
  lasts: { duration: 2d6, unit: weeks }
  modifiers:
    - { target: score.cha, value: -1 }
