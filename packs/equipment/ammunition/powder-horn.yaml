name: Powder Horn
type: gear
icon: hunting-horn
system:
  description: <p>Scraped so thin that you can see how little is left.</p>
  price: 12
  load: none
