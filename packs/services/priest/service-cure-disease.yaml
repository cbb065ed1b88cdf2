name: Cure Disease
type: service
icon: medicines
system:
  description: <p>Paid in advance, with the coins dropped in vinegar. The patient must still pass a save against Magic.</p>
  provider: priest
  level: 3
  spell: cure-disease
  price: 2400
