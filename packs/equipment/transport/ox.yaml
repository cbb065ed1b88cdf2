name: Ox
type: gear
icon: bull
system:
  description: <p>Two miles an hour, and dinner for forty at the end of them.</p>
  price: 480
  load: none
