name: Jewelled Reliquary
type: valuable
icon: chest
system:
  description: <p>A gilded house for a saint's thigh bone, made to be borne by two priests.</p>
  price: 18000
  load: oversized
