name: Sealing Wax
type: gear
icon: wax-seal
system:
  description: <p>Keeps a letter private from anyone without a hot knife.</p>
  price: 4
  load: none
