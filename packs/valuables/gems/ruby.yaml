name: Ruby
type: valuable
icon: rupee
system:
  description: <p>From Pegu, by way of Goa and at least one throat.</p>
  price: 6000
  load: none
