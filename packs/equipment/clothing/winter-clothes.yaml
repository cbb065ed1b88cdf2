name: Winter Clothes
type: gear
icon: fur-shirt
system:
  description: <p>The winters grow worse. Last year birds fell frozen from the air.</p>
  price: 120
  load: none
