name: Cloven Shoulder
type: injury
icon: sword-wound
system:
  description: <p>Arm, shoulder and the ribs beneath are carried away together, and daylight falls on the lung.</p>
  consequence: You are dead before your knees bend.
  ending: The sexton will want a second sack.
  region: arm
  severity: 16
  fatal: true
  healing: lasting
