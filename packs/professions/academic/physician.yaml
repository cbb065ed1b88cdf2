name: Physician
type: profession
icon: caduceus
system:
  description: <p>You studied for fourteen years, and can name in Greek whatever they died of.</p>
  walk: academic
  modifiers:
    - { target: skill.firstAid, value: 1 }
    - { target: skill.languages, value: 1 }
  knacks:
    - { name: Diagnosis, chance: 3 }
  trappings:
    - { key: leeches, quantity: 1 }
    - { key: vial, quantity: 2 }
    - { key: latin-grammar, quantity: 1 }
