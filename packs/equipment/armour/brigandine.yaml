name: Brigandine
type: armor
icon: lamellar
system:
  description: <p>Small plates riveted inside a doublet. From across the street you merely look fat.</p>
  price: 1440
  load: oversized
  kind: body
  ac: 16
  weight: medium
