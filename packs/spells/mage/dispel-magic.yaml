name: Dispel Magic
type: spell
icon: magic-palm
system:
  description: <p>You find the loose end of another magician's work and pull. A Cleric's miracles have no such end, and are untouched.</p>
  caster: mage
  powerLevel: 3
  range: 120 feet
  duration: Instant
  tiers:
    success:
      targets: 0
      text: Mages' spells within a 20-foot cube come undone, and magic items there lie dormant for 2d6 turns. The GM removes whatever those spells had caused.
      effects: []
    greater:
      targets: 0
      text: You unpick only the Mages' spells that you dislike within a 20-foot cube, and the GM removes them. Enemies' magic items there sleep for 2d6 hours, while your friends' work on.
      effects: []
    spectacular:
      targets: 0
      text: Every hostile Mage's spell in range unravels, and enemies' magic items are dead for a day. You are left holding one of those spells, and may lay it at once on a target of your own.
      effects: []
    warped:
      targets: 0
      text: Mages' spells in a 20-foot cube end, and its magic items stop for 2d6 turns. So does every knot, lace and stitch in the place.
      effects: []
