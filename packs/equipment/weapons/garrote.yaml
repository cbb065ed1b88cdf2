name: Garrotte
type: weapon
icon: slipknot
system:
  description: <p>Gut and two toggles. The victim must be surprised or already in your grip.</p>
  price: 60
  load: none
  kind: melee
  damage: 1d6
  twoHanded: true
