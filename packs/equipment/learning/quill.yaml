name: Quill
type: gear
icon: quill
system:
  description: <p>It has ruined more families than the sword.</p>
  price: 1
  load: none
