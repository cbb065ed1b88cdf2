name: Cask of Canary Wine
type: valuable
icon: barrel
system:
  description: <p>Eighteen gallons, sweet and strong. It is worth this only while it is full.</p>
  price: 1320
  load: oversized
