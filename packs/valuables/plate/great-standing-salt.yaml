name: Great Standing Salt
type: valuable
icon: salt-shaker
system:
  description: <p>A silver castle two feet tall, with turrets that catch on everything.</p>
  price: 8400
  load: oversized
