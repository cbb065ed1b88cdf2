name: Nautilus Cup
type: valuable
icon: nautilus-shell
system:
  description: <p>A polished shell on the shoulders of a gilt merman. It will not survive being sat on.</p>
  price: 4200
  load: item
