name: Broken Neck
type: injury
icon: dead-head
system:
  description: <p>Your head tips back, and goes on tipping.</p>
  consequence: You die without a mark on you.
  ending: They may show the body to your family.
  region: head
  severity: 14
  fatal: true
  healing: lasting
