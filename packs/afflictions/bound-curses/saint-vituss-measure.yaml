name: Saint Vitus's Measure
type: curse
icon: musical-notes
system:
  description: <p>The music is very faint, but it never comes to the end of the tune.</p>
  signs: The heels drum all night on the bed board.
  consequence: Jigging gives −3 to Stealth and −3 to hit with missiles.
  ending: It ends at the saint's shrine, on his feast day. Remove Curse may also lift it.
  modifiers:
    - { target: skill.stealth, value: -3 }
    - { target: attack.missile, value: -3 }
