name: Dark Lantern
type: gear
icon: lantern
system:
  description: <p>A shutter hides the flame. The watch will ask why you own one.</p>
  price: 96
  load: item
  light: { radius: 20, turns: 24, fuel: lamp-oil }
