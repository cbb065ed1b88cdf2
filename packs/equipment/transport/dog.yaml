name: Dog
type: gear
icon: sitting-dog
system:
  description: <p>Of no breed. When it will not go into a place, listen.</p>
  price: 12
  load: none
