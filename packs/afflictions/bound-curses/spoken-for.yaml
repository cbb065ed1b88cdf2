name: Spoken For
type: curse
icon: devil-mask
system:
  description: <p>There is an entry in a ledger, and only the date is blank.</p>
  signs: The shadow has small horns, and church doors stick.
  consequence: Holy things deal double damage, and ill luck gives −2 to all saves.
  ending: It ends when somebody who knows the terms freely takes the bargain over. Remove Curse may also lift it.
  modifiers:
    - { target: double.holy, value: 1 }
    - { target: save.all, value: -2 }
