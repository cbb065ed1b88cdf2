name: Ink
type: gear
icon: quill-ink
system:
  description: <p>Oak gall and rust. Good for every contract but one.</p>
  price: 1
  load: none
