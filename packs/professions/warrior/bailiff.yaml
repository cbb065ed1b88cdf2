name: Bailiff
type: profession
icon: arrest
system:
  description: <p>You have carried beds out from under the dying, and know where widows hide the spoons.</p>
  walk: warrior
  modifiers:
    - { target: skill.openDoors, value: 2 }
    - { target: skill.search, value: 1 }
  trappings:
    - { key: crowbar, quantity: 1 }
    - { key: cudgel, quantity: 1 }
    - { key: sealing-wax, quantity: 1 }
