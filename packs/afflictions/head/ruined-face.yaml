name: Ruined Face
type: injury
icon: scar-wound
system:
  description: <p>The cheek is ripped from lip to ear, and the teeth behind it are scattered. It heals as a
    grin that children run from.</p>
  consequence: You are stunned for 1d4 rounds. The scar costs −3 CHA, and the lisp is −1 to casting.
  ending: Nothing but Heal gives you your old face back.
  region: head
  severity: 10
  healing: lasting
  modifiers:
    - { target: score.cha, value: -3 }
    - { target: casting, value: -1 }
  onset:
    - { kind: condition, status: stunned, duration: 1d4, unit: rounds }
