name: Mortar and Pestle
type: gear
icon: pestle-mortar
system:
  description: <p>Once it is powder, who can say that it was not unicorn?</p>
  price: 24
  load: item
