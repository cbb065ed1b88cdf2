name: Commune
type: service
icon: sun-priest
system:
  description: <p>A prelate puts three questions of yes or no to the Sun Lord on your behalf. Word them with care.</p>
  provider: priest
  level: 5
  spell: commune
  price: 36000
