name: Spectacles
type: gear
icon: spectacles
system:
  description: <p>Chosen from a pedlar's tray as the least bad.</p>
  price: 48
  load: none
