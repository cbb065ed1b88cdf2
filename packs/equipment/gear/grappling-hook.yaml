name: Grappling Hook
type: gear
icon: grapple
system:
  description: <p>It will catch on something. You learn what when you are halfway up.</p>
  price: 60
  load: item
