name: Alderman's Chain
type: valuable
icon: necklace-display
system:
  description: <p>Gold links in the shape of the letter S, worn smooth by forty years of dinners.</p>
  price: 9600
  load: item
