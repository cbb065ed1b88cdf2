name: Brass Astrolabe
type: valuable
icon: astrolabe
system:
  description: <p>Moorish work, with plates for five cities and the stars named in Arabic.</p>
  price: 1920
  load: item
