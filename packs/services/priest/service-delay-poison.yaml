name: Delay Poison
type: service
icon: hourglass
system:
  description: <p>A second chance for someone poisoned, if you can get them there alive.</p>
  provider: priest
  level: 2
  spell: delay-poison
  price: 480
