name: Leather Gloves
type: gear
icon: gloves
system:
  description: <p>Proof against nettles, rope burn and questions about that brand.</p>
  price: 12
  load: none
