name: Schoolmaster
type: profession
icon: teacher
system:
  description: <p>Thirty boys, one book and a birch. The book is as good as new.</p>
  walk: academic
  modifiers:
    - { target: skill.languages, value: 2 }
  knacks:
    - { name: Keeping Order, chance: 3 }
  trappings:
    - { key: latin-grammar, quantity: 1 }
    - { key: cudgel, quantity: 1 }
    - { key: chalk, quantity: 1 }
