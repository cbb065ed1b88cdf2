name: Ten-Foot Pole
type: gear
icon: wood-stick
system:
  description: <p>Goes first, and complains less than a servant.</p>
  price: 12
  load: oversized
