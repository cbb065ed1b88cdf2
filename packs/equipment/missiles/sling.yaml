name: Sling
type: weapon
icon: sling
system:
  description: <p>Two cords and a scrap of hide. With pebbles for lead it carries half as far.</p>
  price: 12
  load: none
  kind: sling
  damage: 1d4
  range: { short: 50, medium: 300, long: 450 }
  ammunition: bullet
  tags: [blunt]
