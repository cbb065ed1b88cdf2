name: Spyglass
type: gear
icon: spyglass
system:
  description: <p>A Dutch invention for getting bad news early.</p>
  price: 3000
  load: item
