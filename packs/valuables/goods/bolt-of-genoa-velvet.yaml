name: Bolt of Genoa Velvet
type: valuable
icon: rolled-cloth
system:
  description: <p>Crimson, as long as a man, and a magnet for damp.</p>
  price: 2160
  load: oversized
