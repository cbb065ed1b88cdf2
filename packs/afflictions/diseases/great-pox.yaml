name: The Great Pox
type: disease
icon: broken-heart
system:
  description: <p>Every nation names it after its neighbour. The cure is a month in a tub of quicksilver fumes, and some prefer the disease.</p>
  signs: A painless sore, then a copper rash, falling hair, and bones that ache all night.
  consequence: The rash gives −1 to reactions.
  ending: After two months it goes to ground. Cure Disease may end it sooner.
  delay: { duration: "3", unit: weeks }
  interval: { duration: "1", unit: weeks }
  saves: 8
  modifiers:
    - { target: reaction, value: -1 }
  failure:
    - { kind: drain, score: cha, formula: "1" }
  crisisAt: 5
  crisis:
    - { kind: drain, score: int, formula: 1d4 }
