name: Scrivener
type: profession
icon: scroll-quill
system:
  description: <p>You wrote the love letters for both parties, and think of the marriage as your own work.</p>
  walk: academic
  modifiers:
    - { target: skill.languages, value: 1 }
    - { target: skill.search, value: 1 }
  knacks:
    - { name: Judging Handwriting, chance: 4 }
  trappings:
    - { key: quill, quantity: 1 }
    - { key: ink, quantity: 1 }
    - { key: paper, quantity: 5 }
    - { key: spectacles, quantity: 1 }
