name: Brussels Tapestry
type: valuable
icon: vertical-banner
system:
  description: <p>Judith and Holofernes, life size, in wool and gold thread. It weighs as much as either.</p>
  price: 14400
  load: oversized
