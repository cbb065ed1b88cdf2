name: Eye Patch
type: gear
icon: eyepatch
system:
  description: <p>Spares the company a view of the socket.</p>
  price: 3
  load: none
  aid: patch
