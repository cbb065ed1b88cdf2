name: Steel Mirror
type: gear
icon: mirror-mirror
system:
  description: <p>Shows what is round the corner, and who is missing from the reflection.</p>
  price: 12
  load: none
