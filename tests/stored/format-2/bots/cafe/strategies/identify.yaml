name: identify
need: [pin]
database:
  query: SELECT id, name FROM members WHERE pin = :pin
  remember: member
  found: Hello, {{ member.name }}.
  empty: That doesn't match.
