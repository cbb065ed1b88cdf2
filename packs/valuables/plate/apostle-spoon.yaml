name: Apostle Spoon
type: valuable
icon: spoon
system:
  description: <p>A silver christening gift. Saint Jude, on the handle, has been chewed.</p>
  price: 96
  load: none
