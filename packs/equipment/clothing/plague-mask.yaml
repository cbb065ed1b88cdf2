name: Plague Mask
type: gear
icon: plague-doctor-profile
system:
  description: <p>Glass eyes and a beak full of rosemary. It clears a street wonderfully.</p>
  price: 96
  load: none
