name: Posy Ring
type: valuable
icon: ring
system:
  description: <p>A thin gold band. Inside is cut “As God decreed, so we agreed”.</p>
  price: 120
  load: none
