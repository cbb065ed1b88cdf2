name: Burst Heart
type: injury
icon: pierced-heart
system:
  description: <p>The blow drives through the ribs to the heart, which clenches once on nothing.</p>
  consequence: You die looking surprised.
  ending: It was quick, and your friends can say so truthfully.
  region: body
  severity: 15
  fatal: true
  healing: lasting
