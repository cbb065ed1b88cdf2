name: Leather Armour
type: armor
icon: leather-armor
system:
  description: <p>Hide boiled hard in wax. It creaks, and in summer it stinks.</p>
  price: 300
  load: oversized
  kind: body
  ac: 14
  weight: light
