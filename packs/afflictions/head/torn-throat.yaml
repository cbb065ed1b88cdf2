name: Torn Throat
type: injury
icon: neck-bite
system:
  description: <p>The throat is opened to the neck bone. Your last words come out below the chin.</p>
  consequence: You die with both hands at your collar.
  ending: A high ruff will hide it for the burial.
  region: head
  severity: 15
  fatal: true
  healing: lasting
