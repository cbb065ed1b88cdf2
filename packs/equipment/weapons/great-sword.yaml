name: Great Sword
type: weapon
icon: two-handed-sword
system:
  description: <p>As tall as its owner, who will want the whole street.</p>
  price: 600
  load: oversized
  kind: melee
  damage: 1d10
  twoHanded: true
