name: Portrait Miniature
type: valuable
icon: pendant-key
system:
  description: <p>A young man among flames, limned on the back of a playing card and cased in gold.</p>
  price: 1440
  load: none
