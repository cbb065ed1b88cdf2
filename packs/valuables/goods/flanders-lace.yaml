name: Flanders Lace
type: valuable
icon: spider-web
system:
  description: <p>Three yards, and a year of somebody's eyesight.</p>
  price: 960
  load: none
