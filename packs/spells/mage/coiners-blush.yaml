name: Coiner's Blush
type: spell
icon: two-coins
system:
  description: <p>The poor relation of the Great Work. You breathe on base metal and flatter it until it looks like gold.</p>
  caster: mage
  powerLevel: 1
  range: Touch
  duration: 1 hour
  tiers:
    success:
      targets: 1
      text: Up to twenty pennies or lead slugs pass for gold pieces for 1 hour. A touchstone shows the cheat.
      effects: []
    greater:
      targets: 1
      text: A hundred base coins turn yellow until dawn, and will stand biting, weighing and the touchstone.
      effects: []
    spectacular:
      targets: 1
      text: A whole chest of scrap passes any assay for a week. When it fades, 2d6 pieces stay true gold for ever.
      effects: []
    warped:
      targets: 1
      text: Twenty base coins look like gold for 1 hour. The head stamped on each is unmistakably yours.
      effects: []
