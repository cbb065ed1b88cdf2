name: Crowbar
type: gear
icon: crowbar
system:
  description: <p>Two feet of iron, flattened at one end. In hand, it adds 1 to Open Doors.</p>
  price: 24
  load: item
  modifiers:
    - { target: skill.openDoors, value: 1 }
