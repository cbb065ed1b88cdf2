name: Red Mist
type: curse
icon: screaming
system:
  description: <p>It is restful, in its way, to have only one idea.</p>
  signs: The eyes are bloodshot, and the rim of every cup gets chewed.
  consequence: Fury gives −3 AC and −4 to casting.
  ending: It ends after a whole winter in which the sufferer sheds no blood. Remove Curse may also lift it.
  modifiers:
    - { target: ac, value: -3 }
    - { target: casting, value: -4 }
