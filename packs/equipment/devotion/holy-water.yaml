name: Holy Water
type: weapon
icon: holy-water
system:
  description: <p>A sealed flask from the font. The price is for the flask, says the priest.</p>
  price: 300
  load: item
  bundle: 5
  kind: thrown
  tags: [holy]
  range: { short: 10, medium: 20, long: 30 }
  shatters: true
  effects:
    - { kind: damage, formula: 1d8, only: unholy }
