name: Pony
type: gear
icon: horse-head
system:
  description: <p>A shaggy hill beast that lives on thistles and spite.</p>
  price: 900
  load: none
