name: Riding Gear
type: gear
icon: saddle
system:
  description: <p>Saddle, bridle and blanket, carried by the mount.</p>
  price: 300
  load: none
