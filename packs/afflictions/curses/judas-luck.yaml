name: Judas's Luck
type: curse
icon: coins
system:
  description: <p>It falls on those who sell a friend, and on anyone who takes a share of the fee.</p>
  signs: The hair reddens, the salt is always spilt, and strangers count their change twice.
  consequence: Mistrust gives −3 to reactions, and an unguarded back gives −1 AC.
  ending: It ends when the one betrayed, or their heir, freely shares a meal with the sufferer. Remove Curse may also lift it.
  delay: { duration: "1", unit: days }
  modifiers:
    - { target: reaction, value: -3 }
    - { target: ac, value: -1 }
