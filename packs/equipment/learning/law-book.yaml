name: Law Book
type: gear
icon: rule-book
system:
  description: <p>Thick enough to stop a pistol ball, which is the most protection it has given anyone.</p>
  price: 120
  load: item
