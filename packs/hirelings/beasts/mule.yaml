name: Mule
type: hireling
icon: donkey
system:
  description: <p>Sure of foot and long of memory. It has never yet been wrong about a bridge.</p>
  role: beast
  hp: { value: 9, max: 9 }
  capacity: 40
