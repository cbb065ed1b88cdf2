name: Apothecary
type: profession
icon: apothecary
system:
  description: <p>The jars were all clearly labelled, and the light was usually good.</p>
  walk: academic
  modifiers:
    - { target: skill.firstAid, value: 1 }
  knacks:
    - { name: Compounding, chance: 4 }
    - { name: Knowing Poisons, chance: 3 }
  trappings:
    - { key: mortar-and-pestle, quantity: 1 }
    - { key: herbs, quantity: 5 }
    - { key: scales, quantity: 1 }
