name: Turkey Carpet
type: valuable
icon: red-carpet
system:
  description: <p>Much too good for a floor. Rolled up, it looks just like a body.</p>
  price: 1560
  load: oversized
