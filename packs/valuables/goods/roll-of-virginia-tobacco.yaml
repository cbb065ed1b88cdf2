name: Roll of Virginia Tobacco
type: valuable
icon: smoking-pipe
system:
  description: <p>Twisted like rope and black with molasses.</p>
  price: 144
  load: item
