name: farewell
cases:
  - {when: turn.mentioned, run: search}
template: Glad to help. Enjoy Cambridge!
