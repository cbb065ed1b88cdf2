name: Blank Book
type: gear
icon: book-cover
system:
  description: <p>For accounts, or a journal that will be found beside you.</p>
  price: 60
  load: item
