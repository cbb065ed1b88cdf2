name: Paper
type: gear
icon: papers
system:
  description: <p>One sheet, made of rags bought from the pesthouse.</p>
  price: 2
  load: none
