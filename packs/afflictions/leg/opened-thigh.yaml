name: Opened Thigh
type: injury
icon: blood
system:
  description: <p>It is a small wound, high on the inside of the thigh, and it throws blood farther than you
    can spit.</p>
  consequence: You say that it is nothing, sit down, and die.
  ending: The stain will outlast the mourning.
  region: leg
  severity: 15
  fatal: true
  healing: lasting
