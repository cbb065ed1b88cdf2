name: Coral Rosary
type: valuable
icon: prayer-beads
system:
  description: <p>Five decades of red coral. In some counties it is safer melted down than found on you.</p>
  price: 540
  load: none
