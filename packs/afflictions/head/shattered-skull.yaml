name: Shattered Skull
type: injury
icon: chopped-skull
system:
  description: <p>The skull bursts like a crock dropped on flagstones.</p>
  consequence: You die at once, in the middle of a thought.
  ending: Your friends must know you by your boots.
  region: head
  severity: 16
  fatal: true
  healing: lasting
