name: Luck in Pawn
type: curse
icon: horseshoe
system:
  description: <p>There is only so much luck in a life, and it can be drawn early.</p>
  signs: Laces snap, slates fall, and the bread lands butter down.
  consequence: Mischance gives −3 to all saves.
  ending: It ends when the sufferer stakes all that they own on one throw, and loses. Remove Curse may also lift it.
  modifiers:
    - { target: save.all, value: -3 }
