name: Attorney
type: profession
icon: gavel
system:
  description: <p>You inherited a lawsuit from your father and hoped to leave it to your son. Some fool settled.</p>
  walk: academic
  modifiers:
    - { target: skill.languages, value: 1 }
  knacks:
    - { name: Law, chance: 4 }
    - { name: Arguing, chance: 3 }
  trappings:
    - { key: law-book, quantity: 1 }
    - { key: quill, quantity: 1 }
    - { key: ink, quantity: 1 }
