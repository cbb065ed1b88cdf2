name: Plate Armour
type: armor
icon: chest-armor
system:
  description: <p>Steel from neck to knee. The dent over the heart is the maker's proof, or so he said.</p>
  price: 12000
  load: oversized
  kind: body
  ac: 18
  weight: heavy
