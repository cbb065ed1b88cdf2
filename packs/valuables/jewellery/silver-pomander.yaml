name: Silver Pomander
type: valuable
icon: incense
system:
  description: <p>It opens like an orange, with a different spice against the plague in each segment.</p>
  price: 720
  load: none
