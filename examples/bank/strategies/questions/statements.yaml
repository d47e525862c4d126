category: statements
examples:
  - where are my statements
  - I need a bank statement
  - can I get a copy of last month's statement
  - download a statement
  - do you send paper statements
  - I need proof of my transactions
template: Your statements are in the app, under Documents.
