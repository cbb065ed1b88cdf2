name: Rags
type: gear
icon: loincloth
system:
  description: <p>Nobody looks at the face above them.</p>
  price: 1
  load: none
