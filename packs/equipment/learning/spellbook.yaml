name: Spellbook
type: gear
icon: spell-book
system:
  description: <p>Blank vellum behind a stout clasp. It becomes a burning matter once you write in it.</p>
  price: 1200
  load: item
