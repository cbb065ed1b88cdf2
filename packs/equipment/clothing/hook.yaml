name: Hook
type: gear
icon: pirate-hook
system:
  description: <p>Does some of the work of a lost hand. Learn to scratch with the other.</p>
  price: 60
  load: none
  aid: hook
