name: Forged Pass
type: gear
icon: stabbed-note
system:
  description: <p>Lets the bearer through, wherever the sentry cannot read.</p>
  price: 60
  load: none
