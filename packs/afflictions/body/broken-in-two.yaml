name: Broken in Two
type: injury
icon: half-body-crawling
system:
  description: <p>The backbone parts, and most of what lay in front of it.</p>
  consequence: You die within sight of your own heels.
  ending: A short coffin will do.
  region: body
  severity: 16
  fatal: true
  healing: lasting
