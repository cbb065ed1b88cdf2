name: Mourning Ring
type: valuable
icon: skull-ring
system:
  description: <p>An enamelled death's head, with a plait of grey hair under crystal.</p>
  price: 360
  load: none
