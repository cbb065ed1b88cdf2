name: Venetian Looking Glass
type: valuable
icon: mirror-mirror
system:
  description: <p>A yard of flawless glass in an ebony frame. It throws lantern light a long way.</p>
  price: 3360
  load: oversized
