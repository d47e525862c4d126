category: help
examples:
  - what can you do?
  - help
  - how does this work
  - what is this service for?
  - what can you help me with
template: I can find you a restaurant, tell you about it, and book a table.
buttons:
  - {label: Find a restaurant, run: find_restaurant}
  - {label: Book a table, run: book_table}
