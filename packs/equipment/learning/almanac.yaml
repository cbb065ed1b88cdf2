name: Almanac
type: gear
icon: calendar
system:
  description: <p>Tides, fairs and the end of the world, revised each year.</p>
  price: 4
  load: none
