name: Bless
type: service
icon: prayer
system:
  description: <p>A thumb on the brow and a few words at the church door. A grander thumb costs more.</p>
  provider: priest
  level: 1
  spell: bless
  price: 12
  pricePerLevel: 6
