name: Dried Herbs
type: gear
icon: herbs-bundle
system:
  description: <p>Yarrow, rue and feverfew, and one sprig that must not be mixed up with the rest.</p>
  price: 4
  load: item
  bundle: 10
