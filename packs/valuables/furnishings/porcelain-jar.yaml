name: Porcelain Jar
type: valuable
icon: porcelain-vase
system:
  description: <p>Blue and white, waist high, and whole after twelve thousand miles. So far.</p>
  price: 2400
  load: oversized
