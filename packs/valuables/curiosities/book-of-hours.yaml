name: Book of Hours
type: valuable
icon: book-cover
system:
  description: <p>Gold leaf and lapis on every page. The Pope's name has been scraped out throughout.</p>
  price: 4800
  load: item
