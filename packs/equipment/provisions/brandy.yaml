name: Brandy
type: gear
icon: brandy-bottle
system:
  description: <p>Half for the patient and half for the surgeon.</p>
  price: 24
  load: item
  bundle: 3
