name: In Saint Wendreth’s
icon: ringing-bell
formula: 1d6
description: <p>The drowned chapel, while the tide is out.</p>
rows:
  - { range: [1, 2], monster: drowned-monk, text: "2 in step, swinging a censer full of sand." }
  - { range: [3, 3], monster: fen-leech, text: "1 left behind by the tide, and making the best of it." }
  - { range: [4, 4], monster: giant-rat, text: "1d4 swim over at every ebb, to see what has been left." }
  - range: [5, 5]
    name: "Sign: bare footprints"
    text: A child's, in the silt, between two furrows made by wet hems.
  - range: [6, 6]
    name: "Oddity: a cough"
    text: The psalm stops while somebody brings up a small flatfish, and then goes on.
