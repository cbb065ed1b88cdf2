name: Garlic
type: gear
icon: garlic
system:
  description: <p>If the stories are false, you still have supper.</p>
  price: 1
  load: none
