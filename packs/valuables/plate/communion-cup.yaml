name: Communion Cup
type: valuable
icon: holy-grail
system:
  description: <p>Silver gilt. The name of the parish runs round the foot.</p>
  price: 1680
  load: item
