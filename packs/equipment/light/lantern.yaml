name: Lantern
type: gear
icon: old-lantern
system:
  description: <p>Tin, with panes of horn. A flask of oil lasts it four hours.</p>
  price: 36
  load: item
  light: { radius: 30, turns: 24, fuel: lamp-oil }
