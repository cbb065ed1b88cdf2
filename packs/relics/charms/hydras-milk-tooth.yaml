name: The Hydra's Milk Tooth
type: gear
icon: saber-tooth
system:
  description: <p>A Hamburg merchant had the whole beast, stuffed, and it was proved a fake. Nobody could explain why it kept teething.</p>
  price: 48000
  load: none
  modifiers:
    - { target: regeneration, value: 1 }
    - { target: searedBy.fire, value: 1 }
    - { target: searedBy.acid, value: 1 }
    - { target: double.fire, value: 1 }
    - { target: double.acid, value: 1 }
    - { target: score.con, value: -3 }
  magical: true
  magic:
    look:
      name: Yellow fang on a thong
      text: There seems to be a second, smaller one budding from the root.
      price: 24
