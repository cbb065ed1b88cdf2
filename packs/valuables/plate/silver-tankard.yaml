name: Silver Tankard
type: valuable
icon: beer-stein
system:
  description: <p>Lidded, dented, and engraved with arms that someone has tried to file off.</p>
  price: 600
  load: item
