name: Face Paint
type: gear
icon: palette
system:
  description: "<p>White lead, soot and cochineal: youth, age or leprosy in a quarter of an hour.</p>"
  price: 12
  load: none
