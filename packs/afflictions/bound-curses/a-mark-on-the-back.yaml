name: A Mark on the Back
type: curse
icon: archery-target
system:
  description: <p>Lead can tell a traitor, and will go out of its way.</p>
  signs: A round red spot itches between the shoulder blades.
  consequence: Missiles deal double damage.
  ending: It ends when the sufferer holds a gate or a bridge to cover a retreat. Remove Curse may also lift it.
  modifiers:
    - { target: double.missile, value: 1 }
