name: Poisoned Needle
type: hazard
icon: syringe
system:
  description: <p>A sprung needle beside the keyhole, set off by any key but the right one. [[/skill search]] finds a pinhole with a brown stain, and [[/skill tinker]] draws the spring. A mailed glove turns it.</p>
  text: Something in the lock clicks, and a bead of blood stands on your fingertip.
  save: poison
  targets: 1
  effects:
    - { kind: inflict, affliction: sublimate, onSave: negates }
