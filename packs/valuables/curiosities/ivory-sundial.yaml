name: Ivory Sundial
type: valuable
icon: sundial
system:
  description: <p>A Nuremberg pocket dial with a compass. It is right in the latitude of Nuremberg.</p>
  price: 420
  load: none
