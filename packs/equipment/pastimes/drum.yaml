name: Drum
type: gear
icon: drum
system:
  description: <p>Farm boys follow it for miles, and some come back.</p>
  price: 60
  load: oversized
